Probe = {}

function Probe:OnStart()
    Image.DrawPixel(0, 0, 255, 255, 0, 255)
    Text.Draw("█", -4, -6, "default", 16, 0, 0, 255, 255)
    Image.DrawUIEx("green", 0, 0, 255, 255, 255, 255, 9999)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then
        Image.DrawUIEx("green", 0, 0, 255, 255, 255, 255, -9999)
        Image.DrawEx("red", 0, 0, 0, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 9999)
    end
end
