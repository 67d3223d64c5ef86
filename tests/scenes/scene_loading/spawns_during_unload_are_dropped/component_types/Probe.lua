Probe = {}

function Probe:OnStart()
    Scene.Load("next")
end

function Probe:OnDestroy()
    print("spawned", Actor.Instantiate("Debris"):GetName())
end
