Probe = {}

function Probe:OnStart()
    self.old = Actor.Instantiate("Coin")
    Actor.Destroy(self.old)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then return end
    local old, gem = self.old, Actor.Instantiate("Gem")
    collectgarbage()
    Actor.Destroy(old)
    Scene.DontDestroy(old)
    print(old:GetName(), old:GetID(), old:GetComponent("Value").worth, old == gem)
    print(#Actor.FindAll("gem"), gem:GetComponent("Value").enabled)
end
