Probe = {}

function Probe:OnStart()
    print("start")
    Scene.DontDestroy(self.actor)
    self.updates = 0
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    self.updates = self.updates + 1
    print(Actor.Find("probe"):GetID(), self.updates)
    Scene.Load("next")
    if frame == 2 then Actor.Destroy(self.actor) end
end

function Probe:OnDestroy()
    local frame = Application.GetFrame()
    print("destroyed in", frame)
end
