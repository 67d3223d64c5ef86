Probe = {}

function Probe:OnStart()
    local system = self.actor:GetComponent("ParticleSystem")
    -- Half a pixel more keeps rounding out of it.
    system.emit_radius_min = self.radius + 0.005
    system.emit_radius_max = self.radius + 0.005
end
