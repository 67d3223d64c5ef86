Probe = {}

function Probe:OnUpdate()
    Image.DrawUIEx("dot", 0, 0, 0, 0, 255, 255, -1)
end
