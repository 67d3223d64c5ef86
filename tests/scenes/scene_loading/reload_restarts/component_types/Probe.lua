Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    print(self.actor:GetID(), self.hp, #self.bag)
    self.hp = self.hp - 1
    table.insert(self.bag, "coin")
    if frame == 1 then Scene.Load(Scene.GetCurrent()) end
end
