Probe = {}

function Probe:OnStart()
    Image.DrawUIEx("white", 0, 0, 256, -1, 0, 256, 0)
    Image.DrawUI("white", 1, 0)
    Image.DrawUIEx("yellow", 2, 0, 0, 255, 255, 255, 0)
    Image.DrawUIEx("white", 3, 0, 255, 255, 255, -1, 0)
    Image.DrawPixel(4, 0, 10.9, 1000, -1000, 999)
    Image.DrawEx("white", 0.03, 0.005, 0, 1, 1, 0.5, 0.5, -5, 0, 300, 255, 0)
end
