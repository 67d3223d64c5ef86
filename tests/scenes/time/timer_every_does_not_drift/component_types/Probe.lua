Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local timer, slow, fast = nil, 0, 0
    timer = Timer.Every(2.5 / 60, function()
        log("tick")
        if Application.GetFrame() == 10 then timer:Stop() end
    end)
    Timer.Every(2.5 / 60, function() slow = slow + 1 end)
    Timer.Every(0.001, function() fast = fast + 1 end)
    Timer.After(100, function() log(slow .. " " .. fast) end)
end
