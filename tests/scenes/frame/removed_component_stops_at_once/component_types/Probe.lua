Probe = {}

function Probe:OnStart()
    self.removed = self.actor:GetComponent("Trace")
    self.actor:RemoveComponent(self.removed)
    print(self.actor:GetComponent("Trace"), self.actor:GetComponentByKey("2"))
    print(#self.actor:GetComponents("Trace"))
end

function Probe:OnLateUpdate()
    print("late", self.removed.enabled, self.removed.hp)
end
