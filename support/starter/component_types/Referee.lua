---Counts the stars and the time, and keeps the best time between runs.
---@class Referee : Component
Referee = { collected = 0, seconds = 0 }

function Referee:OnStart()
    self.total = #Actor.FindAll("star")
    self.best = Save.Read("best")
    Event.Subscribe("star collected", self, self.OnStarCollected)
    UI.SetTheme({ size = 18, control_height = 38, padding = 18, radius = 10, panel = "#231f4d" })
end

function Referee:OnStarCollected()
    self.collected = self.collected + 1
    if self.collected == self.total and self.seconds < (self.best or math.huge) then
        self.best = self.seconds
        Save.Write("best", self.best)
    end
end

function Referee:ShowResult()
    UI.Panel({ anchor = "center", width = 300, gap = 12, autofocus = true }, function()
        UI.Label("Well done!", { size = 30, align = "center", text_color = "#ffd866" })
        UI.Label(("Best time: %.1f s"):format(self.best), { align = "center" })
        if UI.Button("Play again", { color = "accent" }) then Scene.Load("meadow") end
    end)
end

function Referee:OnUpdate()
    if self.collected < self.total then
        self.seconds = self.seconds + Time.Delta()
    else
        self:ShowResult()
    end
    Draw.Image("star", 16, 12, { space = "ui", scale = 0.75 })
    Text.DrawEx(("%d / %d"):format(self.collected, self.total), 58, 16, { size = 24 })
    Text.DrawEx(("%.1f s"):format(self.seconds), 780, 16, { size = 24, align = "right" })
end
