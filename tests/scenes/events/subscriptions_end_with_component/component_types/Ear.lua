Ear = {}

function Ear:OnStart()
    Event.Subscribe("ping", self, function(_, frame) print(frame, self.actor:GetName()) end)
end
