Probe = {}

function Probe:OnStart()
    Event.Subscribe("outer", self, function()
        print("first")
        Event.Publish("inner")
        Event.Subscribe("outer", self, function() print("too new") end)
    end)
    Event.Subscribe("outer", self, function() print("second") end)
    Event.Subscribe("inner", self, function() print("inner") end)
end

function Probe:OnUpdate()
    Event.Publish("outer")
end
