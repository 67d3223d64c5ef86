Probe = {}

function Probe:OnStart()
    self.actor:GetComponentByKey("2").enabled = false
    self.actor:GetComponentByKey("3").enabled = true
end

function Probe:OnLateUpdate()
    self.actor:GetComponentByKey("2").enabled = true
end
