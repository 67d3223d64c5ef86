Probe = {}

function Probe:OnStart()
    Audio.Play(0, "beep", false)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 15 then Audio.Pause(-1) end
    if frame == 20 then print(Audio.IsPlaying(-1), Audio.IsPaused(-1), Audio.GetPosition(0)) end
    if frame == 25 then Audio.Play(-1, "beep", false) end
    if frame == 30 then Audio.Pause(1) end
    if frame == 35 then Audio.Play(1, "beep", false) end
    if frame == 60 then Audio.Resume(-1) end
end

function Probe:OnLateUpdate()
    for channel = 0, 1 do
        local state = Audio.IsPlaying(channel) and "playing"
            or Audio.IsPaused(channel) and "paused" or "free"
        if state ~= self[channel] then print(Application.GetFrame(), channel, state) end
        self[channel] = state
    end
end
