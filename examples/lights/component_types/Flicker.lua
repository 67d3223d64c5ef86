---Makes the actor's light waver.
---@class Flicker : Component
Flicker = { rate = 1, depth = 0.12, time = 0 }

function Flicker:OnStart()
    self.time = 10 * math.random()
end

function Flicker:OnUpdate()
    self.time = self.time + self.rate * Time.Delta()
    local wave = math.sin(11 * self.time) * 0.6 + math.sin(17.3 * self.time) * 0.4
    self.actor:GetComponent("Light").intensity = 1.2 + self.depth * wave
end
