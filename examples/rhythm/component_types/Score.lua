local draw = require("lib.draw")
local road = require("lib.road")

---@alias Verdict "perfect"|"good"|"miss"

local POINTS = { perfect = 100, good = 50, miss = 0 }
local COMBO_PER_STEP, LARGEST_MULTIPLIER = 10, 4

---Keeps the score and the combo, and shows each verdict.
---@class Score : Component
---@field counts table<Verdict, integer>
---@field showing? { Stop: fun(self) } The coroutine that shows the last verdict.
Score = { points = 0, combo = 0, best_combo = 0 }

function Score:OnStart()
    self.counts = { perfect = 0, good = 0, miss = 0 }
    Event.Subscribe("judged", self, self.OnJudged)
    Event.Subscribe("stray", self, self.BreakCombo)
end

---@return integer
function Score:Multiplier()
    return math.min(1 + self.combo // COMBO_PER_STEP, LARGEST_MULTIPLIER)
end

function Score:BreakCombo()
    self.combo = 0
end

---@param verdict Verdict
function Score:OnJudged(verdict)
    self.counts[verdict] = self.counts[verdict] + 1
    self.points = self.points + POINTS[verdict] * self:Multiplier()
    self.combo = verdict == "miss" and 0 or self.combo + 1
    self.best_combo = math.max(self.best_combo, self.combo)
    if self.showing then self.showing:Stop() end
    self.showing = self.actor:StartCoroutine(self.Show, self, verdict)
end

---A coroutine.
---@param verdict Verdict
function Score:Show(verdict)
    for frame = 0, 29 do
        local look = { scale = 1 + 0.3 * 0.7 ^ frame, opacity = (30 - frame) / 10 }
        draw.image(verdict, road.MIDDLE, 250, draw.OVERLAY, look)
        coroutine.yield()
    end
end

function Score:OnLateUpdate()
    if Actor.Find("results") then return end
    draw.text("SCORE", 28, 20, 13, draw.PINK)
    draw.text(self.points, 26, 34, 36, draw.WHITE)
    draw.text("COMBO", 884, 20, 13, draw.PINK)
    draw.number(self.combo, 934, 34, 36, draw.WHITE)
    if self:Multiplier() > 1 then draw.text("×" .. self:Multiplier(), 902, 76, 22, draw.YELLOW) end
end
