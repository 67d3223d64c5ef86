Probe = {}

function Probe:OnStart()
    local function spawn()
        return Actor.Instantiate("Foe"):GetComponent("Stats")
    end
    local hurt, sibling = spawn(), spawn()
    hurt.hp = 1
    print(hurt.hp, sibling.hp, spawn().hp, Stats.hp)
end
