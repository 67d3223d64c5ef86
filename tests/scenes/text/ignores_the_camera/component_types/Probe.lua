Probe = {}

function Probe:OnStart()
    Camera.SetPosition(5, 5)
    Camera.SetZoom(0.1)
    Text.Draw("█", -4, -6)
end
