Probe = {}

function Probe:OnStart()
    local a, b = table.unpack(self.actor:GetComponents("Bag"))
    print(type(a), a == b, a.items == b.items, a.items == Bag.items)
    a.size = 5
    Bag.size = 2
    print(a.size, b.size)
end
