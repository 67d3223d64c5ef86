Probe = {}

function Probe:OnStart()
    Scene.DontDestroy(self.actor)
    Actor.Destroy(Actor.Find("stillborn"))
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then
        local removed = Actor.Find("removed")
        removed:RemoveComponent(removed:GetComponent("Ear"))
        Actor.Destroy(Actor.Find("destroyed"))
    elseif frame == 2 then
        Scene.Load("next")
    end
    Event.Publish("ping", frame)
end
