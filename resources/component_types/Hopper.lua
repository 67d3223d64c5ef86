local Sound = require("lib.sound")

---Hops out and back, on every other beat.
---@class Hopper : Component
Hopper = { hop = -3, height = 2.5 }

function Hopper:OnStart()
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
end

---@param beat integer
function Hopper:OnBeat(beat)
    if not self.enabled or beat % 2 ~= 0 then return end
    local place = self.actor:GetComponent("Transform")
    local animator = self.actor:GetComponent("Animator")
    self.actor:GetComponent("SpriteRenderer").flip_x = self.hop < 0
    animator:Play("jump")
    Tween.By(place, 0.35, { y = -self.height }, { ease = "out_quad", yoyo = true })
    Tween.By(place, 0.7, { x = self.hop }, {
        on_end = function()
            if self.enabled then animator:Play("move") end
        end,
    })
    self.hop = -self.hop
end
