Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    Timer.Every(0, function() log("tick") error("boom") end)
end
