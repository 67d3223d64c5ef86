Probe = {}

function Probe:OnDestroy()
    print(Application.GetFrame(), self.actor:GetName(), "destroyed")
end
