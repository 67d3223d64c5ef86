local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

---A wild firefly, which joins the parade when the hero touches it.
---@class Firefly : Component
---@field body Body
Firefly = {}

function Firefly:OnStart()
    self.body = self.actor:GetComponent("Body")
end

function Firefly:OnUpdate()
    local hero = Actor.Find("hero")
    if not hero or not self.body:Touches(hero:GetComponent("Body")) then return end

    local parade = hero:GetComponent("Parade")
    parade:Add(self.body.x, self.body.y)
    sounds.chime(#parade.followers)
    spawn.sparks(self.body, "lime", 6, 0.06)
    Actor.Destroy(self.actor)
end
