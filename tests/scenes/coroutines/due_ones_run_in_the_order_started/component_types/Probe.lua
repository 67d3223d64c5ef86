Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function() Wait.Frames(2) Wait.Frames(1) log("a") end)
    Timer.After(0.05, log, "b")
    self.actor:StartCoroutine(function() Wait.Seconds(0.04) log("c") end)
    self.actor:StartCoroutine(function() Wait.Frames(3) log("d") end)
    Timer.Every(0.035, log, "e")
end
