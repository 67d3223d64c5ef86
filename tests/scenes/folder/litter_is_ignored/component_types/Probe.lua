Probe = {}

function Probe:OnStart()
    print("the real one")
end
