local Effects = require("lib.effects")
local Sound = require("lib.sound")

---A crystal that rings when it is touched, which makes the ghost ledges solid.
---@class Chime : Component
Chime = { seconds = 4, rung_at = -math.huge }

function Chime:OnTouch()
    if Time.Now() - self.rung_at < 0.6 then return end
    self.rung_at = Time.Now()
    local place, light = self.actor:GetComponent("Transform"), self.actor:GetComponent("Light")
    local animator = self.actor:GetComponent("Animator")
    animator:Play("on")
    light.radius = 11
    Tween.To(light, self.seconds, { radius = 3 }, { on_end = function() animator:Play("off") end })
    Effects.Burst("Ring", place.x, place.y)
    Sound.Play("chime")
    Event.Publish("chime", self.seconds)
end
