Probe = {}

function Probe:OnStart()
    Image.DrawUI("quad", -0.9, -0.9)
    Image.DrawUIEx("quad", 3.9, 1.9, 255, 255, 255, 255, 0)
    Image.DrawUI("quad", -1, 3)
    Image.DrawPixel(5.9, 0.9, 0, 0, 0, 255)
    Image.DrawPixel(6, 3, 0, 0, 0, 255)
end
