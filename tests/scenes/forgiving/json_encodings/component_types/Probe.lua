Probe = {}

function Probe:OnStart()
    print(Actor.Instantiate("Little"):GetName())
    print(Actor.Instantiate("Big"):GetName())
end
