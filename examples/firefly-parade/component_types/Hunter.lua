local numbers = require("lib.numbers")

---Makes a bat climb or dive towards the hero, until it is too near to turn.
---@class Hunter : Component
---@field body Body
---@field climb number The top vertical speed, in units a frame.
Hunter = { climb = 0.022 }

function Hunter:OnStart()
    self.body = self.actor:GetComponent("Body")
end

function Hunter:OnUpdate()
    local hero = Actor.Find("hero")
    local prey = hero and hero:GetComponent("Body")
    local wish = 0
    if prey and self.body.x - prey.x > 1.2 then
        wish = numbers.clamp(prey.y - self.body.y, -1, 1) * self.climb
    end
    self.body.vy = numbers.lerp(self.body.vy, wish, 0.08)
end
