Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local early = self.actor:StartCoroutine(function() Wait.Frames(1) log("early ran") end)
    early.Stop()
    early:Stop()
    local own, later
    own = self.actor:StartCoroutine(function()
        Wait.Frames(1)
        later:Stop()
        own:Stop()
        log("running " .. tostring(own:IsRunning()))
        Wait.Event("bell")
        log("own ran")
    end)
    later = self.actor:StartCoroutine(function() Wait.Frames(1) log("later ran") end)
    Timer.After(2 / 60, function()
        Event.Publish("bell")
        local heir = Timer.After(0, log, "old handles do not reach a new timer")
        for _, old in ipairs({ early, own, later }) do old:Detach():Stop() end
        log("running " .. tostring(heir:IsRunning()))
    end)
end
