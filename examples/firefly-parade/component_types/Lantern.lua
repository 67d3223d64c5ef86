local numbers = require("lib.numbers")
local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

---Turns the parade into points when the hero touches it.
---@class Lantern : Component
---@field body Body
---@field sprite Sprite
---@field halo Sprite
Lantern = { lit = false }

function Lantern:OnStart()
    self.body = self.actor:GetComponent("Body")
    self.sprite = self.actor:GetComponentByKey("sprite")
    self.halo = self.actor:GetComponentByKey("sprite_halo")
end

function Lantern:OnUpdate()
    self.sprite.scale = numbers.lerp(self.sprite.scale, 1, 0.2)
    local hero = Actor.Find("hero")
    if self.lit or not hero or not self.body:Touches(hero:GetComponent("Body")) then return end

    local parade = hero:GetComponent("Parade")
    if parade:Worth() > 0 then self:Light(parade) end
end

---@param parade Parade
function Lantern:Light(parade)
    local points = parade:Worth()
    for place, follower in ipairs(parade:Split(1)) do
        follower.actor:RemoveComponent(follower)
        local homecoming = follower.actor:AddComponent("Homecoming")
        homecoming.lantern, homecoming.place = self, place
    end

    self.lit = true
    self.sprite.image, self.sprite.scale, self.halo.alpha = "lantern_lit", 1.5, 190
    self.body.gravity = -0.00025
    sounds.play("lantern")
    spawn.sparks(self.body, "gold", 20, 0.14)
    Event.Publish("shake", math.min(0.7, 0.15 + points / 3000))
    Event.Publish("scored", { points = points, at = self.body })
    Event.Publish("lantern_lit")
end

---@param place integer Of the firefly that has just flown in.
function Lantern:Welcome(place)
    self.sprite.scale = 1.22
    self.halo.scale = math.min(2.2, self.halo.scale + 0.07)
    sounds.chime(place)
    spawn.sparks(self.body, "gold", 3, 0.1)
end
