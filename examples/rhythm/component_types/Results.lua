local draw = require("lib.draw")
local menu = require("lib.menu")
local road = require("lib.road")
local sound = require("lib.sound")

---Reveals how the song went, a row at a time, and then the rank.
---@class Results : Component
---@field rows { label: string, value: integer }[] Those revealed so far.
---@field rank? string Its image, once revealed.
Results = {}

---@param counts table<Verdict, integer>
---@return string image
local function rank_of(counts)
    local share = (counts.perfect + counts.good / 2) / (counts.perfect + counts.good + counts.miss)
    if share >= 0.95 then return "rank_s" end
    return share >= 0.8 and "rank_a" or share >= 0.6 and "rank_b" or "rank_c"
end

function Results:OnStart()
    self.rows = {}
    self.actor:StartCoroutine(self.Reveal, self, Actor.Find("score"):GetComponent("Score"))
end

---A coroutine.
---@param score Score
function Results:Reveal(score)
    for row, shown in ipairs({
        { label = "Perfect", value = score.counts.perfect },
        { label = "Good", value = score.counts.good },
        { label = "Miss", value = score.counts.miss },
        { label = "Best combo", value = score.best_combo },
        { label = "Score", value = score.points },
    }) do
        self.rows[row] = shown
        sound.effect("tick")
        Wait.Seconds(0.25)
    end
    self.rank = rank_of(score.counts)
    sound.effect("lead")
    Input.SetVibration(0.8, 0.8, 0.3)
    Wait.Until(function() return Input.GetActionDown("confirm") end)
    Scene.Load("title")
end

function Results:OnLateUpdate()
    draw.image("panel", road.MIDDLE, 270, draw.OVERLAY)
    draw.text("Results", 170, 96, 34, draw.WHITE)
    for row, shown in ipairs(self.rows) do
        draw.text(shown.label, 170, 122 + 46 * row, 24, draw.LILAC)
        draw.number(shown.value, 490, 122 + 46 * row, 24, draw.WHITE)
    end
    if not self.rank then return end
    draw.image(self.rank, 665, 270, draw.OVERLAY)
    draw.text("Press " .. menu.confirm_name(), 170, 420, 16, draw.CYAN)
end
