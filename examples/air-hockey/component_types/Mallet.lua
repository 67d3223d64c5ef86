local table_top = require("lib.table_top")

---One player's striker, which keeps to its own half.
---@class Mallet : Component
---@field pad integer
---@field side integer -1 for the left half, 1 for the right.
Mallet = { radius = 0.28, speed = 5, x = 0, y = 0, vx = 0, vy = 0 }

---@param negative string
---@param positive string
---@return integer
local function key_axis(negative, positive)
    return (Input.GetKey(positive) and 1 or 0) - (Input.GetKey(negative) and 1 or 0)
end

function Mallet:OnStart()
    self.x = self.side * 2.8
end

---A player on another machine is a pad like any other.
---@return number dx
---@return number dy
function Mallet:Steering()
    if self.pad == 1 and not Input.IsControllerConnected(1) then
        return key_axis("left", "right"), key_axis("up", "down")
    end
    return Input.GetAxis("across", self.pad), Input.GetAxis("along", self.pad)
end

function Mallet:OnUpdate()
    local dx, dy = self:Steering()
    local speed = self.speed / math.max(math.sqrt(dx * dx + dy * dy), 1)
    self.vx = self.vx + (dx * speed - self.vx) * 0.25
    self.vy = self.vy + (dy * speed - self.vy) * 0.25

    local depth = (self.x + self.vx * Time.Delta()) * self.side
    local reach = table_top.HALF_HEIGHT - self.radius
    self.x = math.max(self.radius, math.min(depth, table_top.HALF_WIDTH - self.radius)) * self.side
    self.y = math.max(-reach, math.min(self.y + self.vy * Time.Delta(), reach))

    local color = table_top.COLORS[self.side]
    table_top.glow(self.x, self.y, self.radius, color)
    Draw.Circle(self.x, self.y, self.radius * 0.76, { color = "#101632", order = 2 })
    Draw.Circle(self.x, self.y, self.radius * 0.4, { color = color, order = 2 })
end
