Probe = {}

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    list(Actor.FindInRadius(1, 1, 5))
    list(Actor.FindInRadius(1, 1, 0))
    list(Actor.FindInRadius(0, 0, math.huge))
end
