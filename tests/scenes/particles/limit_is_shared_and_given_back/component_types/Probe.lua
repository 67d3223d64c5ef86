Probe = {}

function Probe:OnStart()
    self.big = self.actor:GetComponentByKey("big")
    self.big:Stop()
end

function Probe:OnLateUpdate()
    local small = self.actor:GetComponentByKey("small")
    print(pcall(self.big.Burst, self.big), (small or self.big):GetCount())
    self.actor:RemoveComponent(small)
end
