local sounds = require("lib.sounds")

---Lets the hero fall, then shows the results. The wait also keeps a late flare from skipping them.
---@class GameOver : Component
GameOver = { frames = 70 }

function GameOver:OnStart()
    Actor.Destroy(Actor.Find("director"))
    sounds.play("game_over")
end

function GameOver:OnUpdate()
    self.frames = self.frames - 1
    if self.frames == 0 then
        Actor.Instantiate("Results")
        Actor.Destroy(self.actor)
    end
end
