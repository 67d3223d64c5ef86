local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    local box = body("box")
    local half_root_3 = math.sqrt(3) / 2
    near("up", Vector2.Distance(box:GetUpDirection(), Vector2(0.5, -half_root_3)), 0, 1e-6)
    near("right", Vector2.Distance(box:GetRightDirection(), Vector2(half_root_3, 0.5)), 0, 1e-6)
    box:SetUpDirection(Vector2(5, 0))
    near("set up", box:GetRotation(), 90, 1e-4)
    box:SetRightDirection(Vector2(0, -2))
    near("set right", box:GetRotation(), -90, 1e-4)
    box:SetRightDirection(Vector2(-1, 1))
    near("set right, past a half turn", box:GetRotation(), -225, 1e-4)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
