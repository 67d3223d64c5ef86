local sounds = require("lib.sounds")
local spawn = require("lib.spawn")

---Lets the hero fire a shockwave. Each lantern that is lit gives one charge back.
---@class Flare : Component
Flare = { charges = 2, capacity = 3 }

function Flare:OnStart()
    Event.Subscribe("lantern_lit", self, self.Recharge)
end

function Flare:Recharge()
    self.charges = math.min(self.capacity, self.charges + 1)
end

function Flare:OnUpdate()
    local pressed = Input.GetKeyDown("space") or Input.GetMouseButtonDown(1)
    if not pressed or self.charges == 0 then return end

    self.charges = self.charges - 1
    local body = self.actor:GetComponent("Body")
    spawn.at("Shockwave", body.x, body.y)
    spawn.sparks(body, "teal", 24, 0.22)
    sounds.play("flare")
    Event.Publish("shake", 0.5)
end
