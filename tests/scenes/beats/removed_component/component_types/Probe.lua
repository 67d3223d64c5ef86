Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local name = self.actor:GetName()
    if name == "b" and frame == 30 then self.actor:RemoveComponent(self) end
    if name == "c" and frame == 60 then Actor.Destroy(self.actor) end
end

function Probe:OnDestroy()
    if self.actor:GetName() == "b" then Audio.UnregisterBeat(0, self.Beat) end
end

function Probe:Beat(beat)
    print(self.actor:GetName(), beat)
end
