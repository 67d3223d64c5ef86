Probe = {}

function Probe:OnUpdate()
    self.actor:GetComponent("ParticleSystem").image = "spark"
end
