Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then return Actor.Destroy(Actor.Find("ship")) end
    print(Actor.Find("crew"), Actor.Find("gull"):GetParent():GetName())
end
