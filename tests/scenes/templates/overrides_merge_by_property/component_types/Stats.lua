Stats = { a = "type", b = "type", c = "type" }

function Stats:OnStart()
    print(self.actor:GetName(), self.key, self.a, self.b, self.c)
end
