Probe = {}

function Probe:OnUpdate()
    if Application.GetFrame() == 1 then Actor.Destroy(self.actor) end
end

function Probe:OnDestroy()
    collectgarbage()
end
