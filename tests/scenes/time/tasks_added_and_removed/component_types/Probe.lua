Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local function second() log("second") end
    local function third() log("third") end
    local function first()
        log("first")
        Application.RemoveTask("update", first)
        Application.RemoveTask(second)
        Application.AddTask("update", third)
        Application.AddTask("update", third)
        error("boom")
    end
    assert(Application.AddTask("update", first) == first)
    Application.AddTask("update", second)
    Application.AddTask("frame_end", second)
    Application.AddTask("update", function() log("steady") end)
    Application.RemoveTask("input", first)
    Scene.Load("empty")
end
