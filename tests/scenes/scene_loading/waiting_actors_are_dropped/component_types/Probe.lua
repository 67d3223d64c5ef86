Probe = {}

function Probe:OnStart()
    Actor.Instantiate("Lost")
    Scene.DontDestroy(Actor.Instantiate("Kept"))
    Scene.Load("next")
end
