local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

---Gives the hero a heart back at a touch.
---@class SpareHeart : Component
SpareHeart = {}

function SpareHeart:OnUpdate()
    local hero, body = Actor.Find("hero"), self.actor:GetComponent("Body")
    if not hero or not body:Touches(hero:GetComponent("Body")) then return end

    local health = hero:GetComponent("Health")
    health.hearts = math.min(health.capacity, health.hearts + 1)
    sounds.play("lantern")
    spawn.sparks(body, "red", 14, 0.1)
    Actor.Destroy(self.actor)
end
