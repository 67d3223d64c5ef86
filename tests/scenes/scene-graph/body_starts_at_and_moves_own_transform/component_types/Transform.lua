Transform = { x = 0, y = 0, rotation = 0, own = true }
