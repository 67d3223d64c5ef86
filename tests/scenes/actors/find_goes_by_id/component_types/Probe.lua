Probe = {}

function Probe:OnUpdate()
    Actor.Destroy(Actor.Find("coin"))
    Actor.Instantiate("Coin")
    local ids = {}
    for i, coin in ipairs(Actor.FindAll("coin")) do ids[i] = coin:GetID() end
    print(Actor.Find("coin"):GetID(), table.concat(ids, " "))
    print(Actor.Find("COIN"), #Actor.FindAll("coi"), Actor.FindAll("x") == Actor.FindAll("x"))
end
