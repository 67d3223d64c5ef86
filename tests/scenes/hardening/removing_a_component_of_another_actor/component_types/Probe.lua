Probe = {}

function Probe:OnStart()
    print(select(2, pcall(self.actor.RemoveComponent, Actor.Find("other"), self)))
    print(self.enabled, self.actor:GetComponent("Probe") == self)
end
