Runner = { x = 0, drift = 0 }

function Runner:OnStart()
    self.y = self.lane
end

function Runner:OnUpdate()
    if not _G.race_started then return end
    self.x = self.x + self.speed
    self.y = self.y + self.drift
end
