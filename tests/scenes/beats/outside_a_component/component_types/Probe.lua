Probe = {}

Audio.RegisterBeat(0, function(self, beat) print(self, beat) end)

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 40 then Scene.Load("empty") end
end

function Probe:Beat(beat)
    print(self.actor:GetName(), beat)
end
