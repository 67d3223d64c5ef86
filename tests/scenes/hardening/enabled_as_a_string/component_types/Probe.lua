Probe = {}

function Probe:OnUpdate() print(self.actor:GetName(), self.enabled) end
