Probe = {}

function Probe:OnUpdate()
    Draw.Rect(1, 0, 1, 1, { space = "front", color = "#00ff00", order = 1 })
    Draw.Rect(0, 0, 2, 1, { space = "front", color = "#ff0000" })
    Draw.Rect(0, 0, 4, 1, { space = "ui", color = "#000000", order = 9 })
    UI.Row({ width = 3, height = 1, radius = 0, color = "#0000ff" }, function() end)
end
