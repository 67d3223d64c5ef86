Probe = {}

local function pause_and_unload()
    local frame = Application.GetFrame()
    if frame == 0 then Time.Pause() end
    if frame == 3 then
        Assets.Unload("image", "red")
        Assets.Unload("font", "sans")
    end
    if frame == 6 then Assets.Load("image", "green") end
end
Application.AddTask("frame_end", pause_and_unload)

function Probe.OnUpdate()
    Image.DrawUI("red", 0, 0)
    Text.Draw("\u{2588}", -5, 2, "sans", 40, 0, 0, 255, 255)
end
