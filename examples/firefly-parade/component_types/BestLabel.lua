local best_score = require("lib.best_score")

---Puts the best score, once there is one, in the actor's Label.
---@class BestLabel : Component
BestLabel = {}

function BestLabel:OnStart()
    local best = best_score.read()
    if best > 0 then self.actor:GetComponent("Label").text = "Best " .. best end
end
