Probe = {}

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    list(Actor.FindInRect(1, 2, 3, 4))
    list(Actor.FindInRect(4, 6, -3, -4))
    list(Actor.FindInRect(2, 3, 0, 0))
    list(Actor.FindInRect(50, 50, 1, 1))
end
