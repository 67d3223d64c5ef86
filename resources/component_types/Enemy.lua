local Effects = require("lib.effects")
local Sound = require("lib.sound")

---Sleeps until it comes into view. While it is awake, the component under the key "brain" moves it.
---@class Enemy : Component
Enemy = {
    is_spiky = false, -- It cannot be beaten.
    returns = false, -- It comes back when beaten, since the way on needs it.
}

function Enemy:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.animator = self.actor:GetComponent("Animator")
    self.zone = self.actor:GetComponent("Zone")
    self.brain = self.actor:GetComponentByKey("brain")
    self.brain.enabled = false
end

function Enemy:OnEnteredCameraArea()
    Sound.Play("wake")
    self.animator:Play("wake", function()
        self.animator:Play("move")
        self.brain.enabled = true
    end)
end

function Enemy:OnExitedCameraArea()
    self.animator:Play("sleep")
    self.brain.enabled = false
end

function Enemy:Squash()
    self.enabled, self.zone.enabled, self.brain.enabled = false, false, false
    self.animator:Play("squash")
    Effects.Burst("Stars", self.place.x, self.place.y + self.zone.offset_y)
    Effects.Shake(0.3)
    Sound.Play("stomp")
    local sprite = self.actor:GetComponent("SpriteRenderer")
    Tween.To(sprite, 0.2, { color_a = 0 }, { delay = 0.3 }):Wait()
    if not self.returns then return Actor.Destroy(self.actor) end
    self.animator:Play("move")
    Tween.To(sprite, 0.4, { color_a = 255 }, { delay = 0.8 }):Wait()
    self.enabled, self.zone.enabled, self.brain.enabled = true, true, true
end

---@param hero Hero
function Enemy:OnTouch(hero)
    local motor = hero.motor
    local is_above = not motor.ground and hero.place.y < self.place.y + self.zone.offset_y - 0.2
    if self.is_spiky or not (is_above or motor:IsDashing()) then return hero:Hurt() end
    if motor:IsDashing() then motor.has_dash = true else motor:Launch(motor.jump_speed, true) end
    self.actor:StartCoroutine(self.Squash, self)
end
