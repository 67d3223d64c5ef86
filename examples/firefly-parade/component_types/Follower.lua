local numbers = require("lib.numbers")
local spawn = require("lib.spawn")

---A firefly in the parade. It keeps behind its leader until it flees or reaches a lantern.
---@class Follower : Component
---@field body Body
---@field leader Body
Follower = { spacing = 0.2 }

---@param leader Body
function Follower:Follow(leader)
    self.body, self.leader = self.actor:GetComponent("Body"), leader
end

function Follower:OnUpdate()
    local gap = self.leader:Position() - self.body:Position()
    local slack = self.leader.radius + self.spacing - self.body.radius
    local pull = math.max(0, gap:Normalize() - slack) * 0.45
    self.body.x, self.body.y = self.body.x + gap.x * pull, self.body.y + gap.y * pull
end

function Follower:Flee()
    self.enabled = false
    self.body.vx, self.body.vy = numbers.between(-0.03, 0.05), numbers.between(-0.07, 0.07)
    self.actor:AddComponent("Fade").frames = 45
    spawn.sparks(self.body, "red", 1, 0.04)
end
