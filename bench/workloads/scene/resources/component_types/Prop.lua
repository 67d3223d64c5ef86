Prop = { x = 0, y = 0 }
