local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    local damped, fixed = body("damped"), body("fixed")
    fixed:SetAngularVelocity(90)
    fixed:AddTorque(50)
    fixed:AddImpulse(Vector2(1, 0), Vector2(0, 0))
    wait(30)
    near("damped", damped:GetVelocity().x, 10 / (1 + 2 / 60) ^ 30, 1e-3)
    near("fixed", fixed:GetRotation(), 0, 0)
    local speed = damped:GetVelocity().x
    damped.linear_damping, fixed.fixed_rotation = 0, false
    fixed:SetAngularVelocity(90)
    wait(30)
    near("undamped", damped:GetVelocity().x, speed, 1e-5)
    fixed.fixed_rotation = true
    wait(30)
    near("freed for half a second", fixed:GetRotation(), 45, 0.01)
    near("keeps moving", fixed:GetVelocity().x, 1, 1e-5)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
