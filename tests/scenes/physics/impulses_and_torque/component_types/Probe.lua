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
    body("a"):AddImpulse(Vector2(2, 0))
    near("impulse", body("a"):GetVelocity().x, 2, 1e-6)
    body("b"):AddImpulse(Vector2(1, 0), Vector2(0, 4.5))
    near("impulse above the centre", body("b"):GetAngularVelocity(), math.deg(3), 1e-3)
    body("c"):AddAngularImpulse(-0.5)
    near("angular impulse", body("c"):GetAngularVelocity(), math.deg(-3), 1e-3)
    body("d"):AddTorque(10)
    body("e"):AddForce(Vector2(0, 60), Vector2(0.5, 20))
    near("a torque waits for the step", body("d"):GetAngularVelocity(), 0, 0)
    wait(10)
    near("torque", body("d"):GetAngularVelocity(), math.deg(1), 1e-2)
    near("force at a point moves", body("e"):GetVelocity().y, 1, 1e-5)
    near("and turns", body("e"):GetAngularVelocity(), math.deg(3), 1e-2)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
