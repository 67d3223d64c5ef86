local Effects = require("lib.effects")
local Sound = require("lib.sound")

---A checkpoint.
---@class Lamp : Component
Lamp = {}

---@param hero Hero
function Lamp:OnTouch(hero)
    local place = self.actor:GetComponent("Transform")
    hero.checkpoint = Vector2(place.x, place.y - 0.7)
    self.actor:GetComponent("Zone").enabled = false
    self.actor:GetComponent("Animator"):Play("lit")
    self.actor:GetComponent("ParticleSystem").enabled = true
    Tween.To(self.actor:GetComponent("Light"), 0.6, { radius = 8 }, { ease = "out_back" })
    Effects.Burst("Embers", place.x, place.y - 1.8)
    Sound.Play("checkpoint")
end
