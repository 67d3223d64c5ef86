Probe = {}

function Probe:OnStart()
    self.system = Actor.Instantiate("Puff"):GetComponent("ParticleSystem")
    self.system:Stop()
    self.system:Burst()
    self.system:Burst()
    self.system.burst_quantity = 3
    self.system.x = 2
end

function Probe:OnLateUpdate()
    print(Application.GetFrame(), self.system:GetCount())
end
