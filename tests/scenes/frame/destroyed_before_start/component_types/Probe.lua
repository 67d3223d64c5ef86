Probe = {}

function Probe:OnStart()
    Actor.Destroy(Actor.Find("later"))
    Actor.Destroy(Actor.Instantiate("Coin"))
    self.actor:RemoveComponent(self.actor:AddComponent("Trace"))
end
