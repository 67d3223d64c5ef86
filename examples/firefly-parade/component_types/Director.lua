local numbers = require("lib.numbers")
local spawn = require("lib.spawn")
local view = require("lib.view")

local RAMP_FRAMES = 150 * 60

---Sends in fireflies, lanterns and bats, and makes the night harder as it goes on.
---@class Director : Component
---@field rig CameraRig
---@field next_fireflies number The camera's x at which they are due, like `next_lantern`.
---@field next_bat number The age at which it is due.
Director = { age = 0, next_fireflies = 0, next_lantern = 10, next_bat = 200 }

function Director:OnStart()
    self.rig = Actor.Find("camera"):GetComponent("CameraRig")
    self:SendFireflies(0.5, 0)
end

function Director:OnUpdate()
    self.age = self.age + 1
    -- 0 at first, 1 after RAMP_FRAMES, and still rising after that.
    local danger = self.age / RAMP_FRAMES
    self.rig.speed = numbers.lerp(0.024, 0.042, math.min(danger, 1.5))

    local offstage = self.rig.x + view.HALF_WIDTH + 1.5
    if self.rig.x >= self.next_lantern then
        spawn.at("Lantern", offstage + 0.5, numbers.between(-1.3, 1.3))
        self.next_lantern = self.rig.x + 15
        self.next_fireflies = math.max(self.next_fireflies, self.rig.x + 1.5)
    elseif self.rig.x >= self.next_fireflies then
        self:SendFireflies(offstage, numbers.between(-1.5, 1.4))
        self.next_fireflies = self.rig.x + numbers.between(3.4, 4.4)
    end
    if self.age >= self.next_bat then
        self:SendBat(offstage, danger)
        self.next_bat = self.age + numbers.between(90, 150) / (1 + 2.5 * danger)
    end
end

---A short, wavy row.
---@param x number
---@param y number
function Director:SendFireflies(x, y)
    local phase = numbers.between(0, 2 * math.pi)
    for i = 0, math.random(2, 3) do
        spawn.at("Firefly", x + i * 0.55, y + 0.4 * math.sin(phase + i * 0.8))
    end
end

---@param x number
---@param danger number
function Director:SendBat(x, danger)
    local y, roll = numbers.between(-2.1, 2.1), math.random()
    if danger > 0.28 and roll < 0.2 then
        spawn.at("Warning", x, y)
    elseif danger > 0.12 and roll > 0.8 then
        spawn.at("HunterBat", x, y)
    else
        spawn.at("Bat", x, y)
    end
end
