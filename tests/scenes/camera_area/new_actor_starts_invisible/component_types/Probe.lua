Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then Actor.Destroy(Actor.Find("coin")) end
    if frame == 2 then Actor.Instantiate("Coin") end
end
