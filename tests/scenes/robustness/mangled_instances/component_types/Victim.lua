Victim = {}

function Victim:OnUpdate()
    self.updated = true
end
