Probe = {}

function Probe:OnStart()
    for x, order in ipairs({ 1.9, 0.5, 1.1, -0.9, 70000, -1, 0, -70000 }) do
        Image.DrawEx("dot", x, 0, 0, 1, 1, 0.5, 0.5, 255, 255, 255, 255, order)
    end
    Image.Draw("dot", 9, 0)
    Image.DrawUIEx("dot", 1, 0, 255, 255, 255, 255, 1)
    Image.DrawUI("dot", 2, 0)
    Image.DrawUIEx("dot", 3, 0, 255, 255, 255, 255, -0.5)
    Image.DrawUIEx("dot", 4, 0, 255, 255, 255, 255, -1)
end
