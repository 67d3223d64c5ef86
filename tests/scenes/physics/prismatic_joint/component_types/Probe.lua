local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function joint(name)
    return Actor.Find(name):GetComponent("Joint")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    body("slider"):AddTorque(50)
    wait(60)
    near("slope", body("slider"):GetVelocity().x, 9.8 * 0.6 * 0.8, 0.02)
    near("upright", body("slider"):GetRotation(), 0, 0.5)
    near("driven up", body("piston"):GetPosition().y, -2, 0.02)
    wait(60)
    near("upper limit", joint("piston"):GetDistance(), 3, 0.02)
    joint("piston").has_motor = false
    wait(120)
    near("lower limit", joint("piston"):GetDistance(), -1, 0.02)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
