local best_score = require("lib.best_score")
local spawn = require("lib.spawn")

---Adds up "scored" events, and keeps the best total.
---@class Score : Component
Score = { points = 0, best = 0, is_record = false }

function Score:OnStart()
    self.best = best_score.read()
    Event.Subscribe("scored", self, self.OnScored)
    Event.Subscribe("game_over", self, self.OnGameOver)
end

---@param event { points: integer, at: Body }
function Score:OnScored(event)
    self.points = self.points + event.points
    local popup = spawn.at("Popup", event.at.x, event.at.y - 0.5).actor
    popup:GetComponent("Popup").points = event.points
    -- Saved at once, so that closing the window in mid-flight keeps a record too.
    if self.points > self.best then
        self.best, self.is_record = self.points, true
        best_score.write(self.best)
    end
end

function Score:OnGameOver()
    Debug.Log(("Game over: %d points, best %d"):format(self.points, self.best))
    Event.Unsubscribe("scored", self, self.OnScored)
    Actor.Instantiate("GameOver")
end
