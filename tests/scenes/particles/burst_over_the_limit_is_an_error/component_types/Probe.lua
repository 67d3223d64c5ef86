Probe = {}

function Probe:OnUpdate()
    local system = self.actor:GetComponent("ParticleSystem")
    if Application.GetFrame() > 0 then return end
    system.burst_quantity = math.maxinteger
    print(pcall(system.Burst, system), system:GetCount())
    system.burst_quantity = 2
end
