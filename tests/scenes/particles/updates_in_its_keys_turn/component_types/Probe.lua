Probe = {}

function Probe:OnUpdate()
    print(Application.GetFrame(), self.key, self.actor:GetComponentByKey("2"):GetCount())
end
