Announcer = {}

function Announcer:OnStart()
    Event.Subscribe("record", self, self.OnRecord)
end

function Announcer:OnRecord(score)
    local frame = Application.GetFrame()
    Debug.Log("frame " .. frame .. ": record for " .. score.name .. ", " .. score.points)
end
