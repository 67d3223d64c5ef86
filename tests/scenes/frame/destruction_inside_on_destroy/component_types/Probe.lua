Probe = {}

function Probe:OnUpdate()
    Actor.Destroy(Actor.Find("c"))
end
