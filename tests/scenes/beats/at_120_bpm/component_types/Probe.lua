Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 30 then print("update") end
end

function Probe.OnLateUpdate()
    if Application.GetFrame() == 30 then print("late") end
end

function Probe:Beat(beat)
    print(Application.GetFrame(), beat)
end
