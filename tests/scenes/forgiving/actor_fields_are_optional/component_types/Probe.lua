Probe = {}

function Probe:OnStart()
    print(Actor.Find("npc"):GetID(), Actor.Find("npc"):GetComponent("Probe"))
    print(#Actor.FindAll(""), self.actor:GetName() == "")
end
