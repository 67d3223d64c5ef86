Link = {}

function Link:OnDestroy()
    print(Application.GetFrame(), self.actor:GetName())
    Actor.Destroy(self.actor)
    if self.next then
        Actor.Destroy(Actor.Find(self.next))
    else
        local probe = Actor.Find("probe")
        probe:RemoveComponent(probe:GetComponent("Trace"))
        Actor.Instantiate("Debris")
    end
end
