Unit = {}

function Unit:OnStart()
    Event.Subscribe("count", self, function(it, tally) tally.n = tally.n + it.data.n end)
end

function Unit:OnUpdate()
    Text.Draw("unit " .. self.actor:GetID(), 0, 0)
    self.age = self.age + 1
    if self.age == 3 then Actor.Destroy(self.actor) end
end
