Probe = {}

function Probe:OnStart()
    print(self.a, self.b, self.c, self.d, self.e == 0.1, self.f)
    local data = self.actor:GetComponent("Data")
    print(type(data.s), data.big, data.no, data.u)
end
