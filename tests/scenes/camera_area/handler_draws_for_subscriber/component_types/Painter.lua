Painter = {}

function Painter:OnStart()
    Event.Subscribe("paint", self, function() Image.Draw("dot", 0, 0) end)
end
