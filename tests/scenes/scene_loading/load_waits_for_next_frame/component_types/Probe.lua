Probe = {}

function Probe:OnUpdate()
    Scene.Load("skipped")
    Scene.Load("next")
    print(Scene.GetCurrent(), Actor.Find("old") ~= nil)
end
