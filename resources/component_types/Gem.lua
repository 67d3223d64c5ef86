local Effects = require("lib.effects")
local Sound = require("lib.sound")

---One of the three that each level hides.
---@class Gem : Component
Gem = {}

function Gem:OnStart()
    Tween.To(self.actor:GetComponent("SpriteRenderer"), 0.8, { offset_y = -0.25 },
        { ease = "in_out_sine", yoyo = true, loops = math.huge })
end

function Gem:OnTouch()
    local place = self.actor:GetComponent("Transform")
    Effects.Burst("Stars", place.x, place.y)
    Effects.Burst("Flare", place.x, place.y)
    Sound.Play("gem")
    Event.Publish("gem")
    Actor.Destroy(self.actor)
end
