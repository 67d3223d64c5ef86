Probe = {}

local old

function Probe:OnStart()
    if old then
        print(old:GetName(), old:GetID(), old:GetComponentByKey("1").hp)
        print(#old:GetComponents("Probe"), (pcall(old.AddComponent, old, "Probe")))
    end
    old = self.actor
    Scene.Load("main")
end
