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
    near("before the first step", body("box"):GetPosition().y, 0, 0)
    body("kinematic"):SetVelocity(Vector2(2, 0))
    body("static"):SetVelocity(Vector2(2, 0))
    wait(60)
    near("fall", body("box"):GetPosition().y, 4.98167, 1e-4)
    near("speed", body("box"):GetVelocity().y, 9.8, 1e-4)
    near("scaled", body("light"):GetPosition().y, -4.98167 / 2, 1e-4)
    near("static", Vector2.Distance(body("static"):GetPosition(), Vector2(10, 0)), 0, 0)
    near("kinematic", Vector2.Distance(body("kinematic"):GetPosition(), Vector2(17, 0)), 0, 1e-4)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
