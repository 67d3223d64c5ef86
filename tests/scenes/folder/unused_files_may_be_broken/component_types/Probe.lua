Probe = {}

function Probe:OnStart()
    print("running")
end
