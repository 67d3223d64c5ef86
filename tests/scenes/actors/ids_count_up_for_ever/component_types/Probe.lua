Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local coin = Actor.Instantiate("Coin")
    print(Actor.Find("first"):GetID(), self.actor:GetID(), coin:GetID())
    Actor.Destroy(coin)
    if frame == 1 then Scene.Load("main") end
end
