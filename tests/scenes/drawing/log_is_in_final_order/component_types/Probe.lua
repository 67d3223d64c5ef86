Probe = {}

function Probe:OnStart()
    Image.DrawPixel(1, 2, 0, 0, 0, 255)
    Text.Draw('"hi"\n\\é', 3, 4)
    Text.Draw(9, 500, 100)
    Text.Draw(9.0, 0, 0)
    Image.DrawUIEx("a", 5.5, 6, 255, 255, 255, 255, -100)
    Image.DrawEx("a", 1000, -0.25, 0, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 100)
    Image.Draw("b", 0.1, 2)
end
