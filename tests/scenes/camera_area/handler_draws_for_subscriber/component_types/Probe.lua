Probe = {}

function Probe:OnUpdate()
    Event.Publish("paint")
end
