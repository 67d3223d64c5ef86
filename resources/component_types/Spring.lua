local Sound = require("lib.sound")

---@class Spring : Component
Spring = { speed = 29 }

---@param hero Hero
function Spring:OnTouch(hero)
    if hero.motor.vy < 0 then return end
    hero.motor:Launch(self.speed, false)
    self.actor:GetComponent("Animator"):Restart("bounce")
    Sound.Play("spring")
end
