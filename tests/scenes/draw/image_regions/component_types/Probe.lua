Probe = {}

function Probe:OnUpdate()
    local part = { 1, 1, 2, 2 }
    Draw.Image("sheet", 0, 0, { space = "ui", region = part })
    Draw.Image("sheet", 3, 0,
        { space = "ui", region = { x = 1, y = 1, w = 2, h = 2 }, flip_x = true })
    Draw.Image("sheet", 8, 0, { space = "ui", region = part, rotation = 90 })
    Draw.Image("sheet", 9, 2, { space = "ui", region = part, flip_y = true, pivot = 0 })
    Draw.Image("sheet", -4, 1.5, { region = { 1, 1, 2, 1 }, size = { 4, 3 } })
    Draw.Image("sheet", 6, 3, { space = "ui", region = { 1, 2, 2, 1 }, scale = Vector2(3, 2) })
end
