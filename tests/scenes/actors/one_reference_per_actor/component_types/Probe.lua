Probe = {}

function Probe:OnStart()
    print(Actor.Find("probe") == self.actor, Actor.Find("npc") == self.actor)
    print(({ [self.actor] = "found" })[Actor.FindAll("probe")[1]], Actor.Find("npc").mood)
    Actor.Find("npc").mood = "calm"
end

function Probe:OnUpdate()
    collectgarbage()
    print(Actor.Find("npc").mood, self.actor.mood)
end
