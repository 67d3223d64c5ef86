Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    local root = Actor.Find("root")
    for _, name in ipairs({ "root", "a", "a1", "b", "next" }) do
        show(name, Actor.Find(name):GetID())
    end
    Actor.Find("next"):SetParent(root)
    Actor.Find("a1"):SetParent(root)
    list(root:GetChildren())
    list(Actor.Find("a"):GetChildren())
    Actor.Destroy(Actor.Find("b"))
    list(root:GetChildren())
end
