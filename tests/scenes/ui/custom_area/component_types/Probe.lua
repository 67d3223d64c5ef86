Probe = {}

function Probe:OnUpdate()
    UI.Custom({ x = 1, y = 1, width = 4, height = 2 }, function(area)
        Draw.Rect(-9, -9, 99, 99, { color = "#ff0000", order = 5 })
        Draw.Rect(0, 0, 99, 99, { color = "#0000ff", clip = { 1, -5, 1, 6 } })
        local at = ("%s at %d %d"):format(area.button, area.mouse_x, area.mouse_y)
        if area.pressed then
            print("pressed " .. at)
        elseif area.held then
            print(("held %s, moved %d %d"):format(at, area.delta_x, area.delta_y))
        elseif area.released then
            print("released " .. area.button)
        end
    end)
    UI.Row({ x = 3, y = 2, width = 3, height = 2, color = "#00ff00" }, function() end)
    Draw.Rect(0, 0, 1, 1, { space = "ui", color = "#ffff00" })
end
