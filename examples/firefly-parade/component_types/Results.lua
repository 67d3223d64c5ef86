local view = require("lib.view")
local write = require("lib.write")

---Writes the final score on the results panel.
---@class Results : Component
Results = {}

function Results:OnLateUpdate()
    local score, middle = Actor.Find("score"):GetComponent("Score"), view.WIDTH / 2
    write.number(score.points, middle, 222, 60, "cream")
    if score.is_record then
        write.text("A new best!", middle - 58, 298, 20, "lime")
    else
        write.number("Best " .. score.best, middle + 8, 298, 20, "lilac")
    end
end
