---Keeps its actor's particles coming where the camera is, as motes in the air.
---@class Drift : Component
Drift = { update_every = 10 }

function Drift:OnUpdate()
    local particles = self.actor:GetComponent("ParticleSystem")
    particles.x, particles.y = Camera.GetPositionX(), Camera.GetPositionY()
end
