Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Draw.Rect(-6, 1, 12, 1, { color = "#00ff00" })
    Draw.Rect(-6, 2, 6, 1, { color = "#00ffff", order = 10 })
    Image.DrawPixel(11, 5, 255, 255, 0, 255)
    if frame == 1 then Time.Pause() end
end
