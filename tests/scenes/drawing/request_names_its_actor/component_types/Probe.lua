Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then return end
    Event.Publish("paint")
    Actor.Find("helper"):GetComponent("Helper"):Paint()
    Actor.Destroy(self.actor)
end

function Probe:OnDestroy()
    Image.DrawUI("dot", 4, 0)
end
