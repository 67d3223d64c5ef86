Probe = {}

function Probe:OnUpdate()
    local system = self.actor:GetComponent("ParticleSystem")
    if Application.GetFrame() == 0 then
        system:Stop()
        local before = system:GetCount()
        system:Burst()
        print(before, system:GetCount())
    elseif Application.GetFrame() == 4 then
        system:Play()
    end
end
