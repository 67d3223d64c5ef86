local Effects = require("lib.effects")
local Sound = require("lib.sound")

---A ledge that gives way soon after it is stood on, and grows back.
---@class Crumble : Component
Crumble = { holds = 0.7, rest = 1.8 }

function Crumble:GiveWay()
    local animator, body = self.actor:GetComponent("Animator"), self.actor:GetComponent("Rigidbody")
    local zone, at = self.actor:GetComponent("Zone"), body:GetPosition()
    zone.enabled = false
    animator:Play("shake")
    Sound.Play("crumble")
    Wait.Seconds(self.holds)
    body.collision_layer = "ghost"
    animator:Play("gone")
    Effects.Burst("Dust", at.x, at.y)
    Wait.Seconds(self.rest)
    body.collision_layer, zone.enabled = "default", true
    animator:Play("idle")
end

---@param hero Hero
function Crumble:OnTouch(hero)
    if hero.motor.ground == self.actor then self.actor:StartCoroutine(self.GiveWay, self) end
end
