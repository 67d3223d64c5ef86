Ear = {}

function Ear:OnStart()
    Event.Subscribe("ping", self, function() error("deaf") end)
    Event.Subscribe("ping", self, function() print("next handler") end)
end
