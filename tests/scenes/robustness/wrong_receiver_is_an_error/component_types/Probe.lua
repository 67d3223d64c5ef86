Probe = {}

function Probe:OnStart()
    local actor, v = self.actor, Vector2(1, 2)
    print((pcall(actor.GetName)), (pcall(actor.GetComponent, "Probe")), (pcall(actor.GetID, v)))
    print((pcall(v.Length)), (pcall(v.Normalize, actor)), (pcall(v.Length, io.stdout)))
end
