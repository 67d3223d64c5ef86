Probe = {}

function Probe:OnUpdate()
    Camera.SetPosition(50, 50)
    Image.Draw("quad", 1, 2) -- Corner 5.5, 2.5.
    Image.DrawUI("quad", 0, 0)
    Image.DrawPixel(0, 3, 0, 0, 0, 255)
end

function Probe:OnLateUpdate()
    Camera.SetPosition(0.975, 1.985)
end
