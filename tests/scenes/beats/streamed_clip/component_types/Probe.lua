Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", false)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 719 or frame == 720 then print(frame, Audio.IsPlaying(0)) end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
