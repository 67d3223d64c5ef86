Probe = {}

function Probe:OnStart()
    for channel = 0, 3 do Audio.FadeIn(channel, "beep", true, 5) end
    Audio.FadeOut(-1, 0.5)
    Audio.FadeOut(3, 0)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 10 then Audio.Pause(1) end
    if frame == 20 then Audio.Play(2, "beep", true) end
    if frame == 50 then Audio.Resume(1) end
    if frame == 79 then print(Audio.GetVolume(0)) end
end

function Probe:OnLateUpdate()
    for channel = 0, 3 do
        local state = Audio.IsPlaying(channel) and "playing"
            or Audio.IsPaused(channel) and "paused" or "free"
        if state ~= self[channel] then print(Application.GetFrame(), channel, state) end
        self[channel] = state
    end
end
