Helper = {}

function Helper:OnStart()
    Event.Subscribe("paint", self, function() Image.DrawUI("dot", 1, 0) end)
    self.routine = coroutine.wrap(function() Image.DrawUI("dot", 3, 0) end)
end

function Helper:Paint()
    Image.DrawUI("dot", 2, 0)
    self.routine()
end
