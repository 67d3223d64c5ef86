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
    Camera.Follow(Actor.Find("hero"), 0, Vector2(0, -1))
    Application.AddTask("frame_end", function()
        show(Camera.GetPositionX(), Camera.GetPositionY())
    end)
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    of("ship").x = 10 * frame
    if frame == 2 then Camera.Follow(nil) end
    if frame == 3 then Camera.Follow(Actor.Find("hero"), nil, 2, 3) end
    if frame == 4 then Actor.Destroy(Actor.Find("hero")) end
    if frame == 5 then Actor.Instantiate("Node") end
end
