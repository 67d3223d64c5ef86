local Effects = require("lib.effects")
local Sound = require("lib.sound")

local REACH = 6 -- No Zone extends further than this from its actor.

---The lamplighter: what they look like, what they touch, and where they come back after a fall.
---@class Hero : Component
Hero = {}

function Hero:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.motor = self.actor:GetComponent("Motor")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.animator = self.actor:GetComponent("Animator")
    self.light = self.actor:GetComponent("Light")
    self.map = Actor.Find("level"):GetComponent("Tilemap")
    self.checkpoint = self.place:GetWorldPosition()
    self.gaze = Vector2(0, -1.8)
    Camera.SetPosition(self.place.x, self.place.y)
    Event.Subscribe("goal", self, self.Cheer)
end

---@param clip? string Stops the hero in that pose. Without one, play goes on.
function Hero:Hold(clip)
    self.enabled, self.motor.enabled = not clip, not clip
    self.motor.vx, self.motor.vy, self.motor.ground = 0, 0, nil
    self.motor.since_dash = math.huge
    self.animator:Play(clip or "idle")
end

function Hero:Cheer()
    self:Hold("cheer")
end

function Hero:Hurt()
    if not self.enabled then return end
    self:Hold("hurt")
    Effects.Burst("Embers", self.place.x, self.place.y)
    Effects.Shake(1)
    Sound.Play("hurt")
    Event.Publish("fell")
    self.actor:StartCoroutine(self.Rekindle, self)
end

---The ember flies back to the last lamp.
function Hero:Rekindle()
    Tween.To(self.sprite, 0.3, { color_a = 0 }):Wait()
    local home = { x = self.checkpoint.x, y = self.checkpoint.y }
    Tween.To(self.place, 0.5, home, { ease = "in_out_quad" }):Wait()
    Tween.To(self.sprite, 0.15, { color_a = 255 })
    Effects.Burst("Flare", home.x, home.y)
    self:Hold()
    Event.Publish("rekindled", self)
end

function Hero:Animate()
    local motor = self.motor
    local clip = motor:IsDashing() and "dash"
        or motor.ground and (math.abs(motor.vx) > 0.5 and "run" or "idle")
        or motor.vy < 0 and "jump" or "fall"
    self.animator:Play(clip)
    self.sprite.flip_x = motor.facing < 0
    self.light.intensity = motor.has_dash and 1 or 0.7
end

function Hero:OnLateUpdate()
    self:Animate()
    self.gaze.x = self.gaze.x + (self.motor.vx * 0.5 - self.gaze.x) * 0.03 -- Looks ahead.
    Camera.Follow(self.actor, 0.16, self.gaze)

    local x, y = self.place.x, self.place.y
    for _, actor in ipairs(Actor.FindInRadius(x, y, REACH)) do
        local zone = actor:GetComponent("Zone")
        if zone and self.enabled then zone:Try(self, x, y) end
    end
    if self.map:GetTile("hazards", self.map:WorldToCell(x, y + 0.1)) ~= 0 then self:Hurt() end
end
