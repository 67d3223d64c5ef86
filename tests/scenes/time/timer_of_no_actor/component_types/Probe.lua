Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

-- This runs before frame 0.
Timer.After(0.05, log, "still here")

function Probe:OnStart() Scene.Load("empty") end
