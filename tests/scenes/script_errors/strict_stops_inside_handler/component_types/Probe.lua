Probe = {}

function Probe:OnStart()
    Event.Subscribe("ping", self, function() error("fatal") end)
    Event.Subscribe("ping", self, function() print("next handler") end)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    pcall(Event.Publish, "ping")
    print("published", frame)
end
