Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local actor = self.actor
    local function tick(name)
        while true do
            Wait.Frames(1)
            log(name)
        end
    end
    actor:StartCoroutine(function()
        Wait.Frames(2)
        Actor.Destroy(actor)
        Event.Publish("bell")
        log("destroyed")
        Wait.Frames(1)
        log("too far")
    end)
    local owned = actor:StartCoroutine(tick, "owned")
    actor:StartCoroutine(function() Wait.Event("bell") log("woken") end)
    Timer.Every(0, log, "timer")
    actor:StartCoroutine(tick, "detached"):Detach()
    Timer.After(3 / 60, function()
        print(owned:IsRunning(), actor:StartCoroutine(log, "ghost"):IsRunning())
    end):Detach()
end
