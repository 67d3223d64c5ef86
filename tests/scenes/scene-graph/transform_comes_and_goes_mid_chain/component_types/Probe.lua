Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local middle = Actor.Find("middle")
    where("leaf")
    if frame == 0 then
        middle:AddComponent("Transform").x = 10
    elseif frame == 1 then
        middle:RemoveComponent(of("middle"))
        middle:AddComponent("Transform").x = 20
    elseif frame == 2 then
        middle:RemoveComponent(of("middle"))
    end
    where("leaf")
    list(Actor.FindInRect(105, 0, 100, 0))
end
