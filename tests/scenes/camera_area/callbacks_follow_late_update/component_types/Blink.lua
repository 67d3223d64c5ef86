Blink = {}

function Blink:OnLateUpdate()
    if Application.GetFrame() == self.frame then Image.Draw("dot", 0, 0) end
end
