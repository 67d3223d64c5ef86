Probe = {}

function Probe:OnUpdate()
    local function try(f, ...)
        local _, message = pcall(f, ...)
        print((tostring(message):gsub("^bad argument (#%d) to '.-'", "%1")))
    end

    try(Draw.Rect, 0, 0, 1, 1, { colour = "#ffffff" })
    try(Draw.Rect, 0, 0, 1, 1, { 255, 0, 0 })
    try(Draw.Rect, 0, 0, 1, 1, { color = "red" })
    try(Draw.Rect, 0, 0, 1, 1, { color = { 1, 2 } })
    try(Draw.Rect, 0, 0, 1, 1, { space = "world" })
    try(Draw.Rect, 0, 0, 1, 1, { outline = -1 })
    try(Draw.Rect, 0, 0, 1, 1, { clip = { 0, 0, -1, 1 } })
    try(Draw.Rect, 0, 0 / 0, 1, 1)
    try(Draw.Circle, 0, 0, -1)
    try(Draw.Line, 0, 0, 1, 1, { rotation = math.huge })
    try(Draw.Image, "shet", 0, 0)
    try(Draw.Image, "sheet", 0, 0, { region = { 2, 2, 3, 1 } })
    try(Draw.NineSlice, "sheet", 0, 0, 1, 1, { border = 2 })
    try(Draw.Polygon, { 0, 0, 1, 1, 2 })
    try(Draw.Polygon, { { 0, 0 }, { 1 } })
    try(Draw.Polygon, { 0, 0, 1, 1, 1, 0, 0, 1 })
    try(Draw.Polygon, { 0, 0, 1, 1 }, { closed = false })
    try(Draw.Polygon, { string.byte(("x"):rep(2050), 1, -1) })
    try(Image.SetFilter, "sheet", "cubic")

    for _, size in ipairs({ 0, 1e-38, 1e9, 3e38 }) do
        for _, options in ipairs({ {},
            { outline = size, rotation = size }, { parallax = size } }) do
            Draw.Rect(-size, -size, size, size, options)
            Draw.Circle(size, 0, size, options)
            Draw.Polygon({ -size, 0, size, 0, size, 0, 0, size, 0, 0 }, options)
            Draw.Polygon({ size, size }, options)
        end
        Draw.Line(-size, size, size, -size, { width = size, cap = "round" })
        Draw.NineSlice("sheet", 0, 0, size, size, { border_scale = size })
        Draw.Image("sheet", 0, 0, { region = { 1, 1, 1, 1 }, size = size, rotation = 30 })
    end
    Draw.Rect(0, 0, 4, 4, { space = "ui", color = "#00ff00" })
end
