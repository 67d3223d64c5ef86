Probe = {}

local function report(...)
    Debug.LogError(select(2, pcall(...)))
end

function Probe:OnStart()
    report(Scene.Load, "torn")
    report(Scene.Load, "haunted")
    report(Actor.Instantiate, "Half")
    report(self.actor.AddComponent, self.actor, "Broken")
end

function Probe:OnUpdate()
    print(Scene.GetCurrent(), Actor.Find("fine"), Actor.Find("half"))
end
