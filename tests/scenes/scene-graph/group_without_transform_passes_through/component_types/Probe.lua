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
    where("a")
    Actor.Find("group"):SetParent(nil, true)
    where("a")
    where("b")
    where("c")
    show(of("a").x, of("b").x, of("c").x)
    Actor.Find("group"):SetParent(Actor.Find("ship"))
    where("b")
end
