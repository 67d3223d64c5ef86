Probe = {}

function Probe:OnUpdate()
    for i, unit in ipairs(Actor.FindAll("unit")) do
        if i % 2 == 0 then Actor.Destroy(unit) end
    end
    for _ = 1, 2000 do Actor.Instantiate("Unit") end
end

function Probe:OnLateUpdate()
    for i = 2, #Unit.ids do assert(Unit.ids[i - 1] < Unit.ids[i], "out of order") end
    print(#Unit.ids, #Actor.FindAll("unit"))
    Unit.ids = {}
end
