Publisher = {}

function Publisher:OnUpdate()
    Event.Publish("tick", 1)
end
