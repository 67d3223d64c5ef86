Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local trace = self.actor:GetComponent("Trace")
    trace.enabled = frame == 1
    if frame == 3 then self.actor:RemoveComponent(trace) end
end
