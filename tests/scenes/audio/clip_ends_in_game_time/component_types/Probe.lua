Probe = {}

function Probe:OnStart()
    for channel = 0, 49 do Audio.Play(channel, "beep", 0) end
    Audio.Play(7, "beep")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local channel = Audio.Play(-1, "beep", true)
    if channel ~= -1 then print(frame, channel) end
end
