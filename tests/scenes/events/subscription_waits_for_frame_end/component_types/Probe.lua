Probe = {}

function Probe:Hear(value)
    print("heard", value)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then Event.Subscribe("ping", self, self.Hear) end
    if frame == 1 then Event.Unsubscribe("ping", self, self.Hear) end
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    Event.Publish("ping", frame)
end
