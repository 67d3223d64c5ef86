local Effects = require("lib.effects")
local Sound = require("lib.sound")

---A paper lantern that gives the dash back in mid-air.
---@class Refill : Component
Refill = { rest = 1.5 }

---@param is_lit boolean
function Refill:SetLit(is_lit)
    self.actor:GetComponent("Zone").enabled = is_lit
    self.actor:GetComponent("Light").enabled = is_lit
    self.actor:GetComponent("Animator"):Play(is_lit and "lit" or "spent")
end

---@param hero Hero
function Refill:OnTouch(hero)
    if hero.motor.has_dash then return end
    hero.motor:Launch(12, false)
    Effects.Burst("Embers", hero.place.x, hero.place.y)
    Sound.Play("refill")
    self:SetLit(false)
    Timer.After(self.rest, self.SetLit, self, true)
end
