Probe = {}

function Probe:OnStart()
    for i = 1, 3000 do
        Image.DrawUIEx("red", 0, 0, 255, 255, 255, 255, i % 3)
        Image.DrawUIEx("green", 1, 0, 255, 255, 255, 255, i % 3)
    end
    Image.DrawUIEx("green", 0, 0, 255, 255, 255, 255, 2)
    Image.DrawUIEx("red", 1, 0, 255, 255, 255, 255, 2)
    Image.DrawUIEx("red", 0, 0, 255, 255, 255, 255, 1)
end
