Probe = {}

function Probe:OnStart()
    Image.Draw("quad", 0, 0) -- Corner 4, 2.
    Image.Draw("quad", 0.039, 0.029) -- Corner 7.9, 4.9.
    Image.Draw("quad", -0.045, -0.025) -- Corner -0.5, -0.5.
end
