Probe = { origin = "Probe.lua" }

function Probe:OnStart()
    print(self.origin, Probe.origin)
end
