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
    local twin = Actor.Find("twin")
    if frame == 0 then
        twin:GetComponentByKey("u").y = 7
        show(twin:GetComponentByKey("u"):LocalToWorld(0, 0))
    elseif frame == 1 then
        twin:AddComponent("Transform").x = 30
    end
    where("twin")
    where("leaf")
    local at = of("twin"):GetWorldPosition()
    show(#Actor.FindInRadius(at.x, at.y, 0), #Actor.FindInRadius(0, 0, 1000))
    if frame > 0 then twin:RemoveComponent(of("twin")) end
end
