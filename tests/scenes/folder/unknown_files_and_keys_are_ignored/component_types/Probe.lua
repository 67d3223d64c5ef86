Probe = {}

function Probe:OnStart()
    print(Camera.GetPositionX(), Camera.GetPositionY(), Camera.GetZoom())
end
