-- What the player has achieved, kept in the save slot "progress".
local LEVELS = require("lib.levels")

local MOST_SCORES = 5

---@class Tally
---@field score integer
---@field seconds number
---@field gems integer
---@field falls integer

---@class Journey : Tally
---@field level integer The next one to play.

---@class Progress
---@field journey? Journey The one under way.
---@field records table<string, Tally> The best of each figure, by a level's scene.
---@field scores Journey[] The best finished journeys, best first.
local progress = Save.Read("progress") or { version = 1, records = {}, scores = {} }

local Progress = {
    saved = progress,
    ---@type Journey? The one that has just ended.
    finished = nil,
    is_on_disk = true, -- Whether the last level's outcome could be written.
}

function Progress.Begin()
    progress.journey = { level = 1, score = 0, seconds = 0, gems = 0, falls = 0 }
    Save.Write("progress", progress)
end

---@param journey Journey
local function rank(journey)
    table.insert(progress.scores, journey)
    progress.scores = table.supersort(progress.scores, function(a, b) return a.score > b.score end)
    progress.scores[MOST_SCORES + 1] = nil
    progress.journey, Progress.finished = nil, journey
end

---@param number integer
---@param tally Tally
---@return string scene The one to go to next.
local function advance(number, tally)
    local journey = progress.journey
    if not journey or journey.level ~= number then return "title" end -- It was played by itself.
    for _, figure in ipairs({ "score", "seconds", "gems", "falls" }) do
        journey[figure] = journey[figure] + tally[figure]
    end
    journey.level = number + 1
    if LEVELS[journey.level] then return LEVELS[journey.level].scene end
    rank(journey)
    return "ending"
end

---Saves the outcome of a level.
---@param number integer
---@param tally Tally
---@return string next_scene
---@return boolean is_record Whether an earlier score was beaten.
function Progress.Finish(number, tally)
    local scene = LEVELS[number].scene
    local best = progress.records[scene] or tally
    progress.records[scene] = {
        score = math.max(best.score, tally.score),
        seconds = math.min(best.seconds, tally.seconds),
        gems = math.max(best.gems, tally.gems),
        falls = math.min(best.falls, tally.falls),
    }
    local next_scene = advance(number, tally)
    Progress.is_on_disk = Save.Write("progress", progress) == true
    return next_scene, tally.score > best.score
end

return Progress
