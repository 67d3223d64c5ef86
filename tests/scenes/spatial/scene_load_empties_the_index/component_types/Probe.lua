Probe = {}

local function list(actors)
    local names = {}
    for i, actor in ipairs(actors) do names[i] = actor:GetName() end
    print("[" .. table.concat(names, " ") .. "]")
end

function Probe:OnUpdate()
    list(Actor.FindInRadius(0, 0, 10))
    Scene.DontDestroy(self.actor)
    Scene.DontDestroy(Actor.Find("kept"))
    Scene.Load("next")
end
