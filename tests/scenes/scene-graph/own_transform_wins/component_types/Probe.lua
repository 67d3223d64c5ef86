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

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local t = of("hero")
    if frame == 0 then
        print(t.own, t.GetWorldPosition, #Actor.FindInRadius(0, 0, 100))
        Camera.Follow(Actor.Find("hero"))
    else
        show(Camera.GetPositionX(), Camera.GetPositionY())
        Actor.Find("hero"):SetParent(nil, true)
        t.y = 4
    end
end
