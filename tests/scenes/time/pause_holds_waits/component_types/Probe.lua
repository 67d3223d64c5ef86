Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local name = self.actor:GetName()
    if name == "menu" then
        Time.SetExempt(self.actor)
        Time.Pause()
        Timer.After(10 / 60, Time.Resume)
        Timer.After(2 / 60, log, "detached"):Detach()
    end
    Timer.After(2 / 60, log, name .. " timer")
    self.actor:StartCoroutine(function()
        coroutine.yield()
        log(name .. " yield")
        Wait.Frames(2)
        log(name .. " frames")
        Wait.Until(function() return Application.GetFrame() > 3 and Time.Now() > 0.06 end)
        log(name .. " until")
    end)
end
