LastStep = {}

function LastStep:OnDestroy()
    self.actor:GetComponent("Transform").x = 5
end
