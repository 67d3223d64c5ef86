local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

---Hurts the hero, and breaks the parade where it flies through it.
---@class Bat : Component
---@field body Body
Bat = { points = 50, in_view = false }

function Bat:OnStart()
    self.body = self.actor:GetComponent("Body")
    Event.Subscribe("flare", self, self.OnFlare)
end

function Bat:OnEnteredCameraArea()
    self.in_view = true
    sounds.play("squeak")
end

function Bat:OnUpdate()
    local hero = Actor.Find("hero")
    if not hero then return end

    if self.body:Touches(hero:GetComponent("Body")) then hero:GetComponent("Health"):Hurt() end
    local parade = hero:GetComponent("Parade")
    for place, follower in ipairs(parade.followers) do
        if self.body:Touches(follower.body) then
            parade:Scatter(place)
            sounds.play("scatter")
            Event.Publish("shake", 0.25)
            return
        end
    end
end

---@param wave Body
function Bat:OnFlare(wave)
    if not (self.enabled and self.in_view and self.body:Touches(wave)) then return end

    local dazed = spawn.at("DazedBat", self.body.x, self.body.y)
    dazed.vx = self.body.x > wave.x and 0.07 or -0.03
    dazed.actor:GetComponent("Sprite").image = self.actor:GetComponent("Sprite").image
    sounds.play("bonk")
    spawn.sparks(self.body, "teal", 10, 0.1)
    Event.Publish("scored", { points = self.points, at = self.body })
    Actor.Destroy(self.actor)
end
