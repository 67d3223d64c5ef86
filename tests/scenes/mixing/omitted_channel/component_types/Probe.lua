Probe = {}

function Probe:OnStart()
    print(Audio.Play("beep"), Audio.Play("beep", true), Audio.FadeIn("beep", true, 1))
    Audio.Pause()
    print(Audio.IsPlaying(), Audio.IsPaused(), Audio.IsPaused(2))
    Audio.Resume()
    print(Audio.IsPlaying(), Audio.IsPaused())
    print((pcall(Audio.Halt, nil)), (pcall(Audio.Play, "beep", nil, true)))
end

function Probe:OnUpdate()
    if Application.GetFrame() < 600 then return end
    print(Audio.IsPlaying(0), Audio.IsPlaying(1), Audio.IsPlaying(2))
    Audio.Halt()
    print(Audio.IsPlaying())
end
