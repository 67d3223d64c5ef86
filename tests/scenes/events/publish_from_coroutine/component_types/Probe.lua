Probe = {}

function Probe:OnStart()
    Event.Subscribe("ping", self, function() coroutine.yield() end)
    Event.Subscribe("ping", self, function() print("heard") end)
end

function Probe:OnUpdate()
    print(coroutine.wrap(function()
        Event.Publish("ping")
        return "finished"
    end)())
end
