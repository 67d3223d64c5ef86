local Effects = require("lib.effects")
local LEVELS = require("lib.levels")
local Menu = require("lib.menu")
local Options = require("lib.options")
local Progress = require("lib.progress")
local Sound = require("lib.sound")
local show_scores = require("lib.scores")

local BUTTONS = { anchor = "top", y = 116, width = 110, autofocus = true }

---The first menu.
---@class Title : Component
---@field page? fun(): boolean Declares a page over it, and says whether that was closed.
Title = {}

function Title:OnStart()
    Camera.SetBounds()
    Camera.SetPosition(0, 0)
    Sound.Music("music_title")
    Tween.To(Actor.Find("logo"):GetComponent("Transform"), 1.5, { y = -4.9 },
        { ease = "in_out_sine", yoyo = true, loops = math.huge })
end

---A level can be played by itself once it has been finished.
---@param level LevelInfo
local function record_row(level)
    local best = Progress.saved.records[level.scene]
    if UI.Button(level.name, { width = "grow", disabled = not best }) then
        Effects.GoTo(level.scene)
    end
    local figures = best and { best.score, Menu.Clock(best.seconds), best.gems .. "/3", best.falls }
    Menu.Figures("", figures or { "-", "-", "-", "-" })
end

---@return boolean closed
local function records_page()
    local back = false
    return Menu.Page("Records", 330, function()
        Menu.Figures("Play again", { "Score", "Time", "Gems", "Falls" }, "muted")
        for _, level in ipairs(LEVELS) do UI.Row(function() record_row(level) end) end
        if Progress.saved.scores[1] then show_scores() end
        back = UI.Button("Back")
    end) or back
end

local function begin()
    Progress.Begin()
    Effects.GoTo(LEVELS[1].scene)
end

---@return boolean closed
local function start_over_page()
    local back = false
    return Menu.Page("Start over?", 220, function()
        UI.Label("The journey under way will be lost.", { align = "center" })
        back = UI.Button("Keep it")
        if UI.Button("Start over") then begin() end
    end) or back
end

function Title:ShowButtons()
    local journey = Progress.saved.journey
    local is_under_way = journey and journey.level > 1
    if is_under_way and UI.Button("Continue") then Effects.GoTo(LEVELS[journey.level].scene) end
    if UI.Button("New journey") then
        if is_under_way then self.page = start_over_page else begin() end
    end
    if UI.Button("Records") then self.page = records_page end
    if UI.Button("Options") then self.page = Options.Show end
    if UI.Button("Quit") then Application.Quit() end
end

function Title:OnUpdate()
    UI.Column(BUTTONS, function() self:ShowButtons() end)
    if self.page and self.page() then self.page = nil end
end
