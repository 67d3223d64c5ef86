Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame > 0 then return end
    Actor.Find("young"):AddComponent("Trace")
    local added = self.actor:AddComponent("Trace")
    print(self.actor:GetComponent("Trace") == added, added.actor == self.actor, added.enabled)
end
