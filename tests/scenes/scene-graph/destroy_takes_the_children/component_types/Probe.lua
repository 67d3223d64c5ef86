Probe = {}

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame > 0 then return list(Actor.Find("top"):GetChildren()) end
    Scene.DontDestroy(Actor.Find("leaf"))
    Actor.Find("early"):SetParent(Actor.Find("leaf"))
    Actor.Destroy(Actor.Find("middle"))
    print(Actor.Find("leaf"), Actor.Find("early"))
end
