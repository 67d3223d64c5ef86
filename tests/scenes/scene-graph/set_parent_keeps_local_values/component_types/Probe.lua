Probe = {}

local function of(name)
    return Actor.Find(name):GetComponent("Transform")
end

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

local function where(name)
    local at = Actor.Find(name):GetComponent("Transform"):GetWorldPosition()
    print(("%s %g %g"):format(name, at.x, at.y))
end

function Probe:OnUpdate()
    local coin, cart, t = Actor.Find("coin"), Actor.Find("cart"), of("coin")
    coin:SetParent(cart)
    where("coin")
    print(coin:GetParent() == cart)
    coin:SetParent(nil)
    where("coin")
    print(coin:GetParent())
    coin:SetParent(cart, true)
    where("coin")
    show(t.x, t.y, t.rotation, t.scale_x, t.scale_y)
    coin:SetParent(nil, true)
    show(t.x, t.y, t.rotation, t.scale_x, t.scale_y)
end
