Probe = {}

function Probe:OnStart()
    print(self.actor:GetName(), self.Type, self.hp, self.HP)
end
