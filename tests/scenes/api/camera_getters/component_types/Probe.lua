Probe = {}

function Probe:OnStart()
    print(Camera.GetPositionX(), Camera.GetPositionY(), Camera.GetZoom())
    Camera.SetPosition(-1.5, 3)
    Camera.SetZoom(0.1)
    print(Camera.GetPositionX(), Camera.GetPositionY(), Camera.GetZoom())
end
