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
    Scene.DontDestroy(self.actor)
    Scene.DontDestroy(Actor.Find("hero"))
    Camera.Follow(Actor.Find("hero"))
    Camera.SetRotation(180)
    Camera.SetBounds(0, 0, 100, 100)
    Scene.Load("empty")
    Application.AddTask("frame_end", function()
        show(Camera.GetPositionX(), Camera.GetPositionY())
    end)
end

function Probe:OnUpdate()
    of("hero").x = of("hero").x + 10
    show(Scene.GetCurrent(), Camera.GetRotation())
end
