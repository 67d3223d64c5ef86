Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
    print(Audio.GetBeat(0))
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 45 then Audio.SetTempo("song.wav", 120) end
    if frame == 45 then print(Audio.GetBeat(0)) end
    if frame == 61 then
        Audio.SetTempo("other", 360, 0.25)
        Audio.Play(0, "other", false)
    end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
