Probe = {}

function Probe:OnStart()
    Text.Draw("█", -4, -6)
end
