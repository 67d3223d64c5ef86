---Fills a rectangle about the origin, by moving the actor's emitters somewhere new each frame.
---@class Scatter : Component
Scatter = { width = 1, height = 1 }

function Scatter:OnUpdate()
    for _, system in ipairs(self.actor:GetComponents("ParticleSystem")) do
        system.x = (math.random() - 0.5) * self.width
        system.y = (math.random() - 0.5) * self.height
    end
end
