Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local outer
    self.actor:StartCoroutine(function()
        Wait.Event("bell")
        outer:Stop()
        collectgarbage()
    end)
    outer = self.actor:StartCoroutine(function()
        Wait.Frames(1)
        Event.Publish("bell")
        log("goes on")
        Wait.Frames(1)
        log("too far")
    end)
end
