Probe = {}

function Probe:OnStart()
    Image.DrawUIEx("red", 0, 0, 255, 255, 255, 128, 0)
    Image.DrawUI("faint", 1, 0)
    Image.DrawUIEx("faint", 3, 0, 255, 255, 255, 128, 0)
    Image.DrawPixel(4, 0, 255, 0, 0, 128)
    Image.DrawPixel(5, 0, 255, 0, 0, 255)
    Image.DrawPixel(5, 0, 0, 0, 255, 128)
end
