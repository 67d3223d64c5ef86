Probe = {}

function Probe:OnStart()
    Scene.DontDestroy(self.actor)
    Scene.Load("empty")
end
