Probe = {}

function Probe:OnStart()
    Text.Draw("", 0, 0)
    Text.Draw("shown", 0, 0)
end
