Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function() Wait.Frames(1) error("boom") end)
    Timer.After(0, log, "too far")
end
