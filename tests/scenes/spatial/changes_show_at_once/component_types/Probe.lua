Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    list(Actor.FindInRadius(11, 0, 0.5))
    of("ship").x = 20
    list(Actor.FindInRadius(11, 0, 0.5))
    Actor.Instantiate("Node"):GetComponent("Transform").x = 21
    list(Actor.FindInRadius(21, 0, 0.5))
    Actor.Find("crew"):SetParent(nil)
    list(Actor.FindInRadius(1, 0, 0.5))
    Actor.Destroy(Actor.Find("node"))
    Actor.Find("ship"):RemoveComponent(of("ship"))
    list(Actor.FindInRadius(0, 0, 100))
end
