Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetPosition(1, 2)
    Camera.SetZoom(2)
    Camera.SetRotation(({ 0, 90, 180, -90 })[frame + 1])
    Image.Draw("quad", 1.02, 2)
    Image.DrawUI("quad", 0, 0)
end
