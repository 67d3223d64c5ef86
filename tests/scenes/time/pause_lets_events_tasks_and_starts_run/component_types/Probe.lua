Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    if Time.IsPaused() then
        log("start, delta " .. Time.Delta())
        return self.actor:RemoveComponent(self)
    end
    Time.Pause()
    Event.Subscribe("bell", self, function() log("handler") end)
    self.actor:StartCoroutine(function() Wait.Event("bell") log("waiter") end)
    Application.AddTask("update", function()
        if Application.GetFrame() ~= 1 then return end
        Event.Publish("bell")
        self.actor:AddComponent("Probe")
    end)
end

function Probe:OnUpdate() log("update") end
function Probe:OnDestroy() log("destroy") end
