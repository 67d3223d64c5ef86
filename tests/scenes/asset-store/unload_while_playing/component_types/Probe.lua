Probe = {}

function Probe.OnStart()
    Audio.SetTempo("beep", 180)
    Audio.Play(0, "beep", false)
    Audio.RegisterBeat(0, function(_, beat) print(Application.GetFrame(), beat) end)
    Assets.Unload("audio", "beep")
end

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 29 or frame == 30 then print(frame, Audio.IsPlaying(0)) end
    if frame == 40 then Audio.Play(0, "beep", false) end
end
