local Effects = require("lib.effects")
local LEVELS = require("lib.levels")
local Menu = require("lib.menu")
local Progress = require("lib.progress")

---The panel at the end of a level.
---@class Results : Component
---@field level Level
Results = { next_scene = "", is_record = false }

function Results:OnUpdate()
    local level = self.level
    Menu.Page(LEVELS[level.number].name, 200, function()
        Menu.Figures("Sparks", { level.sparks .. "/" .. level.all_sparks })
        Menu.Figures("Gems", { level.gems .. "/" .. level.all_gems })
        Menu.Figures("Time", { Menu.Clock(level.seconds) })
        Menu.Figures("Falls", { level.falls })
        Menu.Figures(self.is_record and "New best score!" or "Score", { level.score }, "accent")
        if not Progress.is_on_disk then UI.Label("This could not be saved.") end
        if UI.Button("Onward") then Effects.GoTo(self.next_scene) end
    end)
end
