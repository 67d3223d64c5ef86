Probe = {}

function Probe:OnUpdate()
    local function ui(color, options)
        options = options or {}
        options.space, options.color = "ui", color
        return options
    end
    Draw.Rect(0, 0, 3, 2, ui("#ff0000"))
    Draw.Rect(8, 4, -4, -4, ui({ 0, 0, 255 }, { outline = 1 }))
    Draw.Rect(10, 2, 4, 2, ui({ r = 0, g = 255, b = 0 }, { pivot = 0.5, rotation = 90 }))
    Draw.Line(13, 0, 13, 4, ui("#000000", { width = 2 }))
    Draw.Line(1.5, 3.5, 1.5, 3.5, ui("#000000", { cap = "square" }))
    Draw.Polygon({ 0, 5, 2, 5, 2, 8, 4, 8, 4, 5, 6, 5, 6, 10, 0, 10 }, ui("#ff00ff"))
    Draw.Circle(10, 8, 3, ui("#00ffff", { smooth = false }))
    Draw.Polygon({ { 0.5, 11.5 }, Vector2(14.5, 11.5), { x = 14.5, y = 6 } },
        ui("#ffff00", { outline = 1, closed = false, smooth = false }))
    Draw.Rect(0, 0, 16, 12, ui("#000000", { outline = 0 }))
    Draw.Rect(15, 0, 0, 12, ui("#000000"))
end
