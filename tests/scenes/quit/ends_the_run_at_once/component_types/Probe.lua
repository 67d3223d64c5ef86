Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Text.Draw(frame, 0, 0)
    if frame == 1 then Application.Quit() end
    print("after")
end
