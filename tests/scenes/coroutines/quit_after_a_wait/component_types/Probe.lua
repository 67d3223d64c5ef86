Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function() Wait.Event("never") end)
    self.actor:StartCoroutine(function()
        Wait.Event("bell")
        log("quitting")
        pcall(Application.Quit)
        log("too far")
    end)
    self.actor:StartCoroutine(function() Wait.Frames(1) Event.Publish("bell") log("too far") end)
    Timer.After(0, log, "too far")
end
