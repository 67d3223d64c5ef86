---Sways the actor's particles, by changing their sideways gravity while they fly.
---@class Wind : Component
Wind = { strength = 0.0001, frames_per_gust = 300 }

function Wind:OnUpdate()
    local turn = 2 * math.pi * Application.GetFrame() / self.frames_per_gust
    local gust = 0.4 + math.sin(turn) * 0.6 + math.sin(turn * 2.7) * 0.4
    for _, system in ipairs(self.actor:GetComponents("ParticleSystem")) do
        system.gravity_scale_x = gust * self.strength
    end
end
