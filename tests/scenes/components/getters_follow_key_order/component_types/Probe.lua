Probe = {}

function Probe:OnStart()
    local actor = self.actor
    print(actor:GetComponent("Part").key, actor:GetComponent("Unknown"))
    print(actor:GetComponentByKey("b").key, actor:GetComponentByKey("c"))
    print(actor:GetComponentByKey(7) == self)
    local parts = actor:GetComponents("Part")
    print(#parts, parts[1].key, parts[2].key, parts == actor:GetComponents("Part"))
    print(#actor:GetComponents("Unknown"))
end
