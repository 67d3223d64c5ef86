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
    local ball = Actor.Find("ball")
    show(of("ball").x, #Actor.FindInRadius(frame, 0, 0.01), Camera.GetPositionX())
    if frame == 0 then Camera.Follow(ball) end
    if frame == 1 then of("ball").x = 50 end
    if frame == 2 then
        ball:RemoveComponent(ball:GetComponent("Rigidbody"))
        of("ball").x = 70
    end
end
