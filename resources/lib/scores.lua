local Menu = require("lib.menu")
local Progress = require("lib.progress")

---Declares the table of the best journeys, with the latest picked out.
return function()
    Menu.Figures("Best journeys", { "Score", "Time", "Gems", "Falls" }, "muted")
    for place, journey in ipairs(Progress.saved.scores) do
        local figures = { journey.score, Menu.Clock(journey.seconds), journey.gems, journey.falls }
        Menu.Figures(place .. ".", figures, journey == Progress.finished and "accent" or "text")
    end
end
