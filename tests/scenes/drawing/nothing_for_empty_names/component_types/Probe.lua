Probe = {}

function Probe:OnStart()
    Image.Draw("", 0, 0)
    Image.DrawUI(nil, 0, 0)
    Text.Draw("", 0, 0)
    Text.Draw(nil, 0, 0)
    Text.Draw("\n\n", 0, 0)
    print("done")
end
