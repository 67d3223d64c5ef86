local Effects = require("lib.effects")
local Sound = require("lib.sound")

---The end of a level: a door, or the beacon.
---@class Goal : Component
Goal = { clip = "open", sound = "level_end", light_radius = 7, celebration = 1.6, shake = 0.2 }

---@param hero Hero
function Goal:OnTouch(hero)
    -- A pause starts a frame after its key, and the level must not end in between.
    if not hero.motor.ground or Time.IsPaused() then return end
    local place, light = self.actor:GetComponent("Transform"), self.actor:GetComponent("Light")
    self.actor:GetComponent("Animator"):Play(self.clip)
    self.actor:GetComponent("ParticleSystem").enabled = true
    Tween.To(light, self.celebration, { radius = self.light_radius }, { ease = "out_cubic" })
    Effects.Burst("Embers", place.x, place.y + light.y)
    Effects.Shake(self.shake)
    Sound.Play(self.sound)
    Event.Publish("goal", self.celebration)
end
