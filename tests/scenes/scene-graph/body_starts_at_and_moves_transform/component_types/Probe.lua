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
    if frame == 0 then
        Actor.Instantiate("Written"):GetComponent("Rigidbody").y = 7
        Actor.Instantiate("Placed"):GetComponent("Rigidbody"):SetPosition(Vector2(8, 9))
        Actor.Instantiate("Moved"):GetComponent("Transform").x = 6
    elseif frame == 2 then
        for _, name in ipairs({ "plain", "zero", "written", "placed", "moved" }) do
            local t, body = of(name), Actor.Find(name):GetComponent("Rigidbody")
            show(name, t.x, t.y, t.rotation, body:GetPosition().x, body:GetRotation())
        end
    end
end
