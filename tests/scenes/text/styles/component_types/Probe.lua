Probe = {}

function Probe:OnUpdate()
    for i, align in ipairs({ "left", "center", "right", "justify" }) do
        local x = 75 * (i - 1) + 3
        Text.DrawEx("a few small words to set", x, 2, { width = 68, size = 11, align = align })
        Draw.Rect(x, 2, 68, 42, { space = "ui", color = "#ffe080", order = -1 })
    end
    Text.DrawEx("Åjg", 4, 50, { size = 28, color = "#ffffff", outline = 2 })
    Text.DrawEx("cut short here", 296, 50, { width = 80, max_lines = 1, pivot = { 1, 0 } })
    Text.DrawEx("clipped", 90, 50, { clip = { 0, 0, 300, 61 } })
    Text.DrawEx("turned", 30, 130, { rotation = -90, pivot = 0.5, color = "#c00000" })
    Camera.SetZoom(8)
    Text.DrawEx("Zoom", 0.03, -0.01, { space = "scene", size = 9, align = "center" })
end
