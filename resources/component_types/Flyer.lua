---Swings about the place where it slept.
---@class Flyer : Component
Flyer = { swing_x = 0, swing_y = 0.3, period = 2.5, seconds = 0 }

function Flyer:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.home = self.place:GetWorldPosition()
end

function Flyer:OnUpdate()
    self.seconds = self.seconds + Time.Delta()
    local angle = 2 * math.pi * self.seconds / self.period
    self.place.x = self.home.x + self.swing_x * math.sin(angle)
    self.place.y = self.home.y + self.swing_y * math.sin(angle)
    self.sprite.flip_x = self.swing_x * math.cos(angle) <= 0
end
