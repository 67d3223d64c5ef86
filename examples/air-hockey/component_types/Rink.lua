local table_top = require("lib.table_top")

---Draws the table, and keeps the score.
---@class Rink : Component
---@field scores table<integer, integer> By side.
---@field winner integer? The side that has just won a match.
Rink = { goals_to_win = 7 }

local LINE = "#2b3870"

function Rink:OnStart()
    self.scores = { [-1] = 0, [1] = 0 }
    Event.Subscribe("goal", self, self.OnGoal)
end

---@param side integer
function Rink:OnGoal(side)
    if self.winner then return end
    self.scores[side] = self.scores[side] + 1
    Camera.Shake(0.06, 0.3)
    if self.scores[side] < self.goals_to_win then return end
    self.winner = side
    Timer.After(3, Scene.Load, "rink")
end

---@param side integer
function Rink:DrawEnd(side)
    local x, color = side * table_top.HALF_WIDTH, table_top.COLORS[side]
    local mouth = table_top.HALF_GOAL
    local table_area = { 40, 60, 720, 360 } -- In pixels.
    Draw.Circle(x, 0, 0.95, { color = color .. "12", clip = table_area })
    Draw.Circle(x, 0, 0.95, { color = color .. "60", outline = 0.02, clip = table_area })
    Draw.Line(x, -mouth, x, mouth, { color = color .. "38", width = 0.2, cap = "round" })
    Draw.Line(x, -mouth, x, mouth, { color = color, width = 0.08, cap = "round" })
    Text.DrawEx(self.scores[side], 400 + side * 46, 6,
                { size = 38, align = "center", color = color })
end

function Rink:OnUpdate()
    local w, h = table_top.HALF_WIDTH, table_top.HALF_HEIGHT
    Draw.Rect(-w - 0.06, -h - 0.06, 2 * w + 0.12, 2 * h + 0.12, { color = LINE, radius = 0.22 })
    Draw.Rect(-w, -h, 2 * w, 2 * h, { color = "#111735", radius = 0.16 })
    Draw.Line(0, -h, 0, h, { color = LINE, width = 0.03 })
    Draw.Circle(0, 0, 0.6, { color = LINE, outline = 0.03 })
    Draw.Circle(0, 0, 0.06, { color = LINE })
    self:DrawEnd(-1)
    self:DrawEnd(1)
    if self.winner then
        Text.DrawEx(self.winner < 0 and "Blue wins" or "Pink wins", 400, 240,
                    { size = 56, pivot = 0.5, color = table_top.COLORS[self.winner], outline = 3 })
    end
end
