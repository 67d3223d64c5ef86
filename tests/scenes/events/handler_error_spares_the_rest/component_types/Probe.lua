Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Event.Publish("ping")
    print("publisher", frame)
end
