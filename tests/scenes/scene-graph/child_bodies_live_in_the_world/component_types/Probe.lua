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
    local frame = Application.GetFrame()
    if frame == 0 then Actor.Find("older"):SetParent(Actor.Find("crate"), true) end
    if frame < 2 then return end
    for _, name in ipairs({ "cart", "crate", "label", "older", "mirrored" }) do
        local t = of(name)
        local at = t:GetWorldPosition()
        show(name, at.x, at.y, t:GetWorldRotation(), "local", t.x, t.y, t.rotation)
    end
end
