Probe = {}

function Probe:OnUpdate()
    Camera.SetRotation(30)
    Image.DrawEx("quad", 0.12, 0, 0, 8, 8, 0.5, 0.5, 255, 255, 255, 255, 0)
    Image.DrawEx("quad", -0.12, 0, 30, 6, 6, 0.5, 0.5, 255, 255, 255, 255, 0)
end
