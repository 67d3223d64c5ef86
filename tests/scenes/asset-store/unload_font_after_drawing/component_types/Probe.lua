Probe = {}

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 or frame == 4 then
        Text.Draw("\u{2588}", -5, -20, "sans", 40, 255, 0, 0, 255)
        Assets.Unload("font", "sans")
    end
    Text.Draw("\u{2588}", -5, 2, "", 40, 0, 0, 255, 255)
end
