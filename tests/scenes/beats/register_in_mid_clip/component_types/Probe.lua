Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 45 then Audio.RegisterBeat(0, self.First) end
end

function Probe:First(beat)
    print("first", beat)
    if beat == 2 then Audio.RegisterBeat(0, self.Beat) end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
