Probe = {}

function Probe:OnUpdate()
    Actor.Destroy(self.actor)
    print(Actor.Find("doomed"), #Actor.FindAll("doomed"))
    print(self.enabled, self.actor:GetComponent("Trace").enabled)
end
