Probe = {}

local function strike()
    Application.RemoveTask(strike)
    Actor.Destroy(Actor.Find("hero"))
    for _, name in ipairs({ "music", "guest" }) do
        local actor = Actor.Find(name)
        actor:RemoveComponent(actor:GetComponent("Mortal"))
    end
    Scene.Load("next")
end

function Probe:OnStart()
    for _, name in ipairs({ "hero", "music", "guest" }) do
        Scene.DontDestroy(Actor.Find(name))
    end
    Actor.Find("pet"):SetParent(Actor.Find("hero"))
    Application.AddTask("physics", strike)
end

function Probe:OnDestroy()
    Actor.Destroy(Actor.Find("guest"))
end
