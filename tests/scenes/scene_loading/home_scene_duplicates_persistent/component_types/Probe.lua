Probe = {}

function Probe:OnStart()
    Scene.DontDestroy(self.actor)
    Scene.Load("main")
    print(#Actor.FindAll("probe"), Actor.Find("probe"):GetID(), self.actor:GetID())
end
