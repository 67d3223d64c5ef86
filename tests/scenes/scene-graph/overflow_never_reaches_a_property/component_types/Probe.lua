Probe = {}

local function show(...)
    local words = {}
    for i, value in ipairs({ ... }) do
        words[i] = type(value) == "number" and ("%g"):format((value * 1000 + 0.5) // 1 / 1000)
            or tostring(value)
    end
    print(table.concat(words, " "))
end

function Probe:OnUpdate()
    local last = Actor.Instantiate("Node")
    local root = last:GetComponent("Transform")
    local chain = {}
    for i = 1, 12 do
        chain[i] = last:GetComponent("Transform")
        chain[i].x, chain[i].scale_x, chain[i].rotation = 1, 1e38, 360
        local child = Actor.Instantiate("Node")
        child:SetParent(last)
        last = child
    end
    local leaf = last:GetComponent("Transform")
    show(#Actor.FindInRadius(0, 0, 100))
    last:SetParent(nil, true)
    show(leaf.x, leaf.y, leaf.scale_x, leaf.scale_y)
    for _, t in ipairs(chain) do t.scale_x = 1 end
    show(root.x, chain[12]:GetWorldPosition().x, #Actor.FindInRadius(0, 0, 100))
end
