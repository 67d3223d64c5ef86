Listener = { number = 0 }

function Listener:OnStart()
    Event.Subscribe("tick", self, self.OnTick)
end

function Listener:OnTick(amount)
    self.number = self.number + amount
end
