Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

Probe.update_every = 3

function Probe:OnStart()
    Event.Subscribe("bell", self, function() log("event") end)
    Timer.After(1 / 60, function()
        Event.Publish("bell")
        self.OnLateUpdate = function() log("late") end
    end)
    Timer.After(4 / 60, Actor.Destroy, self.actor)
end

function Probe:OnUpdate() log("update") end
function Probe:OnDestroy() log("destroy") end
