Probe = {}

function Probe:OnStart()
    Image.Draw("quad", 0.018, 0) -- Corner 3.8, 1 before zoom.
    Image.DrawUI("quad", 1, 1)
    Image.DrawPixel(1, 6, 0, 0, 0, 255)
end
