Probe = {}

function Probe:OnUpdate()
    local c = Actor.Find("c")
    Actor.Destroy(Actor.Find("b"))
    Actor.Destroy(Actor.Find("a"))
    self.actor:RemoveComponent(self.actor:GetComponent("Trace"))
    c:RemoveComponent(c:GetComponentByKey("2"))
    c:RemoveComponent(c:GetComponentByKey("1"))
end
