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

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        for _, name in ipairs({ "probe", "hero", "pet", "bag" }) do
            Scene.DontDestroy(Actor.Find(name))
        end
        Scene.Load("empty")
    else
        for _, name in ipairs({ "sword", "pet", "collar", "coin" }) do where(name) end
        print(Actor.Find("sword"):GetParent():GetName(), Actor.Find("pet"):GetParent())
        show(of("pet").rotation, of("pet").scale_x)
    end
end
