Probe = {}

function Probe:OnStart()
    Event.Subscribe(7, { name = "plain" }, function(it, value) print(it.name, value) end)
end

function Probe:OnUpdate()
    collectgarbage()
    Event.Publish("7", false)
end
