Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    Event.Subscribe("echo", self, function()
        pcall(Event.Publish, "echo")
        pcall(Event.Publish, "echo")
    end)
    Event.Subscribe("plain", self, function() log("events still work") end)
end

function Probe:OnUpdate()
    pcall(Event.Publish, "echo")
    Event.Publish("plain")
end
