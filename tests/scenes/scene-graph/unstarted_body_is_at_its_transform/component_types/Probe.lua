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
    local body = Actor.Instantiate("Ball"):GetComponent("Rigidbody")
    show(body:GetPosition().x, body:GetPosition().y, body:GetRotation())
end
