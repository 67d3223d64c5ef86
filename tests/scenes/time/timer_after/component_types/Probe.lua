Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local timer = Timer.After(0.05, function(...) print(select("#", ...), ...) end, nil, "b", nil)
    Timer.After(0, function()
        log(tostring(timer:IsRunning()))
        Timer.After(-1, log, "nested")
    end)
    Timer.After(0.1, function() log(tostring(timer:IsRunning())) end)
    Timer.After(math.huge, log, "never")
end
