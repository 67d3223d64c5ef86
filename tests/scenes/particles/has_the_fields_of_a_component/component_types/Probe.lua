Probe = {}

function Probe:OnStart()
    local system = self.actor:GetComponent("ParticleSystem")
    print(system.enabled, system.key, system.actor:GetName(), system.type)
    system.mine = 7
    print(system.unknown, self.actor:GetComponentByKey("fx").mine)
    local added = self.actor:AddComponent("ParticleSystem")
    print(added.key, added.duration_frames)
end
