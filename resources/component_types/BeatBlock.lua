local Sound = require("lib.sound")

local FIRST_BEATS = { amber = 0, teal = 4 }

---Amber and teal blocks take turns to be solid, a bar each. They share one beat, in which the
---colour that is about to go flickers.
---@class BeatBlock : Component
---@field shade "amber"|"teal"
BeatBlock = { shade = "amber" }

function BeatBlock:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.animator = self.actor:GetComponent("Animator")
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
    self:OnBeat(0)
end

---@param beat integer
function BeatBlock:OnBeat(beat)
    local count = (beat - FIRST_BEATS[self.shade]) % 8
    self.body.collision_layer = count <= 4 and "default" or "ghost"
    self.animator:Play(self.shade .. (count <= 4 and "_on" or "_off"))
    if count == 4 then
        Tween.To(self.sprite, 0.06, { color_a = 90 }, { yoyo = true, loops = 4 })
    elseif count == 7 or count < 4 then
        Tween.From(self.sprite, 0.2, { scale = 1.2 })
    end
end
