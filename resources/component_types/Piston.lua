local Effects = require("lib.effects")
local Sound = require("lib.sound")

local WIDTH, LENGTH, HEAD = 32, 96, 24 -- Pixels of its image.

---A crusher that lands on one beat of each bar. Its place is that of its tip.
---@class Piston : Component
Piston = { beat = 0, stroke = 2.5, is_in_view = false }

function Piston:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.top = self.place.y
    self:Fit()
    Audio.RegisterBeat(Sound.MUSIC, self.OnBeat)
end

function Piston:OnEnteredCameraArea() self.is_in_view = true end

function Piston:OnExitedCameraArea() self.is_in_view = false end

---Shows only as much of the shaft as is out of the ceiling.
function Piston:Fit()
    local shown = HEAD + math.ceil((self.place.y - self.top) * 16)
    self.sprite.region = { 0, LENGTH - shown, WIDTH, shown }
end

function Piston:Land()
    if not self.is_in_view then return end
    Effects.Burst("Dust", self.place.x, self.place.y)
    Effects.Shake(0.15)
    Sound.Play("piston")
end

---@param beat integer
function Piston:OnBeat(beat)
    if (beat + 1) % 4 ~= self.beat then return end
    Tween.Sequence({
        Tween.To(self.sprite, 0.04, { offset_x = 0.08 }, { yoyo = true, loops = 5 }),
        Tween.To(self.place, 0.1, { y = self.top + self.stroke }, { ease = "in_quad" }),
        function() self:Land() end,
        Tween.To(self.place, 0.35, { y = self.top }, { delay = 0.2 }),
    }, { on_update = function() self:Fit() end })
end

---@param hero Hero
function Piston:OnTouch(hero)
    hero:Hurt()
end
