Probe = {}

local function report(...)
    Debug.LogError(select(2, pcall(...)))
end

function Probe:OnStart()
    report(Scene.Load, "levl1")
    report(Actor.Instantiate, "Enmy")
    report(self.actor.AddComponent, self.actor, "Prob")
    report(Image.Draw, "herro", 0, 0)
    report(Text.Draw, "hi", 0, 0, "sanz", 16, 0, 0, 0, 255)
    report(Audio.Play, 0, "jmup", false)
    Image.DrawUI("herro", 0, 0)
end

function Probe:OnUpdate()
    print(Scene.GetCurrent())
end
