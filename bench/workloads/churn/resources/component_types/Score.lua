Score = { fired = 0, distance = 0 }

function Score:OnStart()
    Event.Subscribe("expired", self, self.OnExpired)
end

function Score:OnExpired(event)
    self.distance = self.distance + event.distance
end
