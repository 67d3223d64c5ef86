---Fades the actor's Sprite out over `frames`, then destroys the actor.
---@class Fade : Component
---@field sprite Sprite
---@field growth number Multiplies the scale every frame.
---@field spin number Degrees a frame.
Fade = { frames = 30, growth = 1, spin = 0, age = 0 }

function Fade:OnStart()
    self.sprite = self.actor:GetComponent("Sprite")
end

function Fade:OnUpdate()
    self.age = self.age + 1
    self.sprite.alpha = 255 * (1 - (self.age / self.frames) ^ 2)
    self.sprite.scale = self.sprite.scale * self.growth
    self.sprite.rotation = self.sprite.rotation + self.spin
    if self.age >= self.frames then Actor.Destroy(self.actor) end
end
