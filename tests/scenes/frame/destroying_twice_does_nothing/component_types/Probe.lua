Probe = {}

function Probe:OnStart()
    self.part, self.victim = self.actor:GetComponent("Trace"), Actor.Find("victim")
end

function Probe:OnUpdate()
    for _ = 1, 2 do
        self.actor:RemoveComponent(self.part)
        self.victim:RemoveComponent(self.victim:GetComponentByKey("1"))
        Actor.Destroy(self.victim)
    end
    self.actor:RemoveComponent(nil)
    Actor.Destroy(nil)
end
