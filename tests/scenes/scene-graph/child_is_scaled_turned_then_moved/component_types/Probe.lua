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
    where("arm")
    where("hand")
    local scale = of("hand"):GetWorldScale()
    show(of("hand"):GetWorldRotation(), scale.x, scale.y)
    of("body").x = 0
    where("hand")
    of("body").rotation = 0
    where("hand")
    of("arm").scale_y = 2
    where("hand")
    show(of("hand").x, of("hand").y)
end
