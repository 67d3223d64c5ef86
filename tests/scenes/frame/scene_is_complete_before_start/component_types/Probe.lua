Probe = {}

function Probe:OnStart()
    local part = Actor.Find("last"):GetComponent("Part")
    print(part.hp, part.actor:GetName(), Scene.GetCurrent(), Application.GetFrame())
end
