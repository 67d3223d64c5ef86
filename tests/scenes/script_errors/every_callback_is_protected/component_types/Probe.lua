Probe = {}

function Probe:OnEnteredCameraArea()
    error("in camera area")
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    Text.Draw("seen", 0, 0)
    if frame == 1 then Actor.Destroy(self.actor) end
    error("in late update")
end

function Probe:OnDestroy()
    error("in destroy")
end
