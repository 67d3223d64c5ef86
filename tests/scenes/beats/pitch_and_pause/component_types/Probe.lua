Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 30 then Audio.SetPitch(0, 2) end
    if frame == 50 then Audio.Pause(0) end
    if frame == 150 then Audio.Resume(0) end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
