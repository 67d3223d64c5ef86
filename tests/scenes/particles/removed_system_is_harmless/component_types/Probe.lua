Probe = {}

function Probe:OnUpdate()
    if not self.system then
        self.system = self.actor:GetComponent("ParticleSystem")
        self.actor:RemoveComponent(self.system)
        return
    end
    collectgarbage()
    self.system:Play()
    self.system:Burst()
    self.system.x = 9
    print(self.system:GetCount(), self.system.x, self.system.enabled)
end
