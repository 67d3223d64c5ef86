Probe = {}

function Probe:OnStart()
    Camera.SetZoom(0.5)
    Image.Draw("red", 0.065, 0.005) -- Corner 12.5, 2.5 before zoom.
end
