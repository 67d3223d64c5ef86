Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 40 then Audio.Play(0, "song", true) end
    if frame == 100 then Audio.Halt(0) end
    if frame == 140 then Audio.Play(0, "song", false) end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
