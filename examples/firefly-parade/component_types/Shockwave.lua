local numbers = require("lib.numbers")

local IMAGE_RADIUS = 1.82

---A growing ring. It publishes its Body as "flare" every frame, for bats to test themselves on.
---@class Shockwave : Component
Shockwave = { reach = 2.6 }

function Shockwave:OnUpdate()
    local body = self.actor:GetComponent("Body")
    body.radius = numbers.lerp(body.radius, self.reach, 0.16)
    self.actor:GetComponent("Sprite").scale = body.radius / IMAGE_RADIUS
    Event.Publish("flare", body)
end
