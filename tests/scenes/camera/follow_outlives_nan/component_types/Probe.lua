Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

function Probe:OnStart()
    Camera.Follow(Actor.Find("hero"), 1)
    Application.AddTask("frame_end", function()
        show(Camera.GetPositionX(), Camera.GetPositionY())
    end)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    of("hero").x = frame == 0 and 0 / 0 or 5
    if frame == 1 then Camera.SetPosition(0 / 0, 0) end
end
