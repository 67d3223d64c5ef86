Probe = {}

function Probe:OnStart()
    Event.Subscribe("echo", self, function()
        self.depth = self.depth + 1
        Event.Publish("echo")
    end)
end

function Probe:OnUpdate()
    self.depth = 0
    Event.Publish("echo")
end

function Probe:OnLateUpdate()
    print(self.depth)
end
