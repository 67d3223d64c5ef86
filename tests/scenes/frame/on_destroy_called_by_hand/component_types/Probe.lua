Probe = {}

function Probe:OnStart()
    self:OnDestroy()
    Actor.Destroy(self.actor)
end

function Probe:OnDestroy()
    print("OnDestroy", self.enabled)
end
