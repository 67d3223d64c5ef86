Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    Time.SetScale(0.1)
    Timer.After(0.05, log, "timer")
    self.actor:StartCoroutine(function() Wait.Seconds(0.05) log("seconds") end)
    self.actor:StartCoroutine(function() Wait.Frames(40) log("frames") Time.SetScale(4) end)
    Timer.After(1, log, "4 frames' worth in 40, then 56 in 14")
end
