Sinking = {}

function Sinking:OnDestroy()
    local crew, dock, gull = self.actor:GetChildren()[1], Actor.Find("dock"), Actor.Find("gull")
    crew:SetParent(dock)
    local at = crew:GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %s"):format(crew:GetName(), at.x, crew:GetParent():GetName()))
    print((pcall(gull.SetParent, gull, self.actor)), (pcall(gull.SetParent, gull, dock)))
end
