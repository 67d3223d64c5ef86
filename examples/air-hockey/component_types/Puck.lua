local table_top = require("lib.table_top")

---Slides, bounces, and publishes "goal" with the side that scored.
---@class Puck : Component
---@field trail Vector2[] Where it has been, newest first.
Puck = { radius = 0.16, top_speed = 9, x = 0, y = 0, vx = 0, vy = 0 }

---@param side integer The half that it is laid in.
function Puck:Serve(side)
    self.x, self.y, self.vx, self.vy = side * 1.2, math.random() - 0.5, 0, 0
    self.trail = {}
end

function Puck:OnStart()
    self:Serve(math.random(2) == 1 and -1 or 1)
end

---@param count integer
function Puck:Spark(count)
    local sparks = Actor.Instantiate("Sparks"):GetComponent("ParticleSystem")
    sparks.x, sparks.y, sparks.burst_quantity = self.x, self.y, count
end

---@param mallet Mallet
function Puck:BounceOff(mallet)
    local dx, dy = self.x - mallet.x, self.y - mallet.y
    local distance, reach = math.sqrt(dx * dx + dy * dy), self.radius + mallet.radius
    if distance >= reach or distance == 0 then return end
    dx, dy = dx / distance, dy / distance
    self.x, self.y = mallet.x + dx * reach, mallet.y + dy * reach
    local closing = math.max((mallet.vx - self.vx) * dx + (mallet.vy - self.vy) * dy, 0)
    self.vx, self.vy = self.vx + 1.7 * closing * dx, self.vy + 1.7 * closing * dy
    if closing > 2 then self:Spark(14) end
end

function Puck:BounceOffWalls()
    local right, bottom = table_top.HALF_WIDTH - self.radius, table_top.HALF_HEIGHT - self.radius
    local side, edge = self.x > 0 and 1 or -1, self.y > 0 and 1 or -1
    if self.y * edge > bottom then self.y, self.vy = edge * bottom, -edge * math.abs(self.vy) end
    if self.x * side > table_top.HALF_WIDTH then
        self:Spark(120)
        Event.Publish("goal", -side)
        self:Serve(side)
    elseif self.x * side > right and math.abs(self.y) > table_top.HALF_GOAL then
        self.x, self.vx = side * right, -side * math.abs(self.vx)
    end
end

function Puck:OnUpdate()
    local speed = math.sqrt(self.vx * self.vx + self.vy * self.vy)
    local drag = 0.995 * self.top_speed / math.max(speed, self.top_speed)
    self.vx, self.vy = self.vx * drag, self.vy * drag
    self.x, self.y = self.x + self.vx * Time.Delta(), self.y + self.vy * Time.Delta()
    self:BounceOffWalls()
    for _, actor in ipairs(Actor.FindAll("mallet")) do
        self:BounceOff(actor:GetComponent("Mallet"))
    end

    table_top.glow(self.x, self.y, self.radius, "#fff2c4")
    table.insert(self.trail, 1, Vector2(self.x, self.y))
    self.trail[15] = nil
    for age, place in ipairs(self.trail) do
        local left = 1 - age / 15
        Draw.Circle(place.x, place.y, self.radius * left, { color = { 255, 210, 120, 70 * left } })
    end
end
