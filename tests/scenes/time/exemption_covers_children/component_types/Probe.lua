Probe = {}

function Probe:OnStart()
    local child, other = Actor.Find("child"), Actor.Find("other")
    child:SetParent(self.actor)
    Time.SetExempt(self.actor)
    print(Time.IsExempt(self.actor), Time.IsExempt(child), Time.IsExempt(other))
    Time.SetExempt(self.actor, false)
    print(Time.IsExempt(self.actor), Time.IsExempt(child), (pcall(Time.SetExempt, self)))
end
