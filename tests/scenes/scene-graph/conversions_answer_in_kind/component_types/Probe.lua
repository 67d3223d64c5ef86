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

function Probe:OnUpdate()
    local arm = of("arm")
    show(arm:LocalToWorld(1, 1))
    show(arm:WorldToLocal(4, 20))
    local out, back = arm:LocalToWorld(Vector2(1, 1)), arm:WorldToLocal(Vector2(4, 20))
    show(out.x, out.y, back.x, back.y, select("#", arm:LocalToWorld(back)))
    local sum = arm:GetWorldPosition() + out
    show(sum.x, sum.y)
    arm:SetWorldPosition(12, 20)
    show(arm.x, arm.y, arm.rotation)
    arm:SetWorldPosition(Vector2(10, 26))
    show(arm.x, arm.y, arm.rotation)
end
