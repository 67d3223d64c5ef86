local numbers = require("lib.numbers")

local FRAMES_APART, FLIGHT_FRAMES = 4, 14

---Flies a follower into a lantern when its turn comes.
---@class Homecoming : Component
---@field body Body
---@field lantern Lantern
Homecoming = { place = 1, age = 0 }

function Homecoming:OnStart()
    self.body = self.actor:GetComponent("Body")
end

function Homecoming:OnUpdate()
    self.age = self.age + 1
    local progress = (self.age - self.place * FRAMES_APART) / FLIGHT_FRAMES
    local pull = math.max(0.02, progress * math.abs(progress))
    self.body.x = numbers.lerp(self.body.x, self.lantern.body.x, pull)
    self.body.y = numbers.lerp(self.body.y, self.lantern.body.y, pull)
    if progress >= 1 then
        self.lantern:Welcome(self.place)
        Actor.Destroy(self.actor)
    end
end
