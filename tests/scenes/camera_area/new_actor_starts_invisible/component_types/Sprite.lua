Sprite = {}

function Sprite:OnUpdate()
    Image.Draw("dot", 0, 0)
end
