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
    body("a"):AddImpulse(Vector2(-4, 0))
    wait(120)
    near("shared momentum", body("b"):GetVelocity().x, -2, 0.01)
    near("stiff", body("stiff"):GetRotation(), 0, 1)
    print(body("bendy"):GetRotation() > 3, joint("frail"):IsConnected())
    body("a"):SetBodyType("static")
    body("b"):SetBodyType("static")
    wait(1)
    body("b"):SetBodyType("dynamic")
    body("b"):SetGravityScale(1)
    body("frail").mass = 2
    wait(60)
    near("still held", body("b"):GetPosition().y, 0, 0.02)
    print(joint("frail"):IsConnected(), body("frail"):GetPosition().y > 3)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
