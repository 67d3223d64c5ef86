Probe = {}

function Probe:OnStart()
    local function echo()
        Event.Publish("echo")
        Event.Publish("echo")
    end
    Event.Subscribe("echo", self, echo)
    Event.Subscribe("echo", self, echo)
end

function Probe:OnUpdate()
    Event.Publish("echo")
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    print("alive", frame)
end
