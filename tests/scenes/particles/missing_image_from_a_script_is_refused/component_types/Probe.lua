Probe = {}

function Probe:OnStart()
    local system = self.actor:GetComponent("ParticleSystem")
    print(pcall(function() system.image = "sprak" end), system.image)
end
