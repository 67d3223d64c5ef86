Probe = { kept = "default" }

function Probe:OnStart()
    local first = Actor.Find("bag"):GetComponent("Bag")
    print(table.unpack(first.list))
    first.list[1], first.deep.at.x = 9, 9
    local second = Actor.Instantiate("Bag"):GetComponent("Bag")
    print(first.list[1], first.deep.at.x, second.list[1], second.deep.at.x)
    print(self.kept, #self.none)
end
