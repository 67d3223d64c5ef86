Probe = {}

function Probe:OnStart()
    Audio.SetPitch(1, 2)
    Audio.SetPitch(2, 0.5)
    for channel = 0, 3 do Audio.Play(channel, "beep", false) end
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 10 then Audio.SetPitch(3, 4) end
end

function Probe:OnLateUpdate()
    for channel = 0, 3 do
        local state = Audio.IsPlaying(channel) and "playing"
            or Audio.IsPaused(channel) and "paused" or "free"
        if state ~= self[channel] then print(Application.GetFrame(), channel, state) end
        self[channel] = state
    end
end
