local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

local SAFE_FRAMES = 100

---The hero's hearts. After a hit the hero blinks, and is safe for a moment.
---@class Health : Component
Health = { hearts = 3, capacity = 3, safe_for = 0 }

function Health:OnUpdate()
    self.safe_for = math.max(0, self.safe_for - 1)
    self.actor:GetComponent("Sprite").alpha = self.safe_for % 12 < 6 and 255 or 80
end

function Health:Hurt()
    if self.safe_for > 0 then return end
    self.hearts, self.safe_for = self.hearts - 1, SAFE_FRAMES

    local body = self.actor:GetComponent("Body")
    self.actor:GetComponent("Parade"):Scatter(1)
    sounds.play("hurt")
    spawn.sparks(body, "red", 18, 0.16)
    Actor.Instantiate("HurtFlash")
    Event.Publish("shake", 1)

    if self.hearts == 0 then
        spawn.at("DazedHero", body.x, body.y)
        Actor.Destroy(self.actor)
        Event.Publish("game_over")
    end
end
