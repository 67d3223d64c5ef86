Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local victim
    self.actor:StartCoroutine(function()
        Wait.Event("bell")
        victim:Stop()
        self.actor:StartCoroutine(function() log("latecomer got " .. Wait.Event("bell")) end)
    end)
    victim = self.actor:StartCoroutine(function() log("victim got " .. Wait.Event("bell")) end)
    Event.Publish("bell", 1)
    Event.Publish("bell", 2)
end
