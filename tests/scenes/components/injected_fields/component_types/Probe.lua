Probe = { enabled = false }

function Probe:OnStart()
    print(self.key, self.actor:GetName(), self.enabled, self.type)
    local spell = self.actor:GetComponent("Spell")
    print(spell.type, spell.actor == self.actor, self.actor:GetComponent("fire"))
    self.type = "Spell"
    print(self.actor:GetComponent("Probe") == self, #self.actor:GetComponents("Spell"))
end
