Value = {}

function Value:OnUpdate()
    Event.Subscribe("ping", self, print)
end
