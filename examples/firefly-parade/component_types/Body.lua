---A moving circle. Lengths are in units of 100 pixels, and velocities in units a frame.
---@class Body : Component
Body = { x = 0, y = 0, vx = 0, vy = 0, radius = 0, gravity = 0, drag = 0 }

function Body:OnUpdate()
    self.vx = self.vx * (1 - self.drag)
    self.vy = self.vy * (1 - self.drag) + self.gravity
    self.x, self.y = self.x + self.vx, self.y + self.vy
end

---@return Vector2
function Body:Position()
    return Vector2(self.x, self.y)
end

---@param other Body
---@return boolean
function Body:Touches(other)
    return Vector2.Distance(self:Position(), other:Position()) < self.radius + other.radius
end
