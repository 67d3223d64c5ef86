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
    body("fast"):SetVelocity(Vector2(500, 0))
    body("fast"):SetAngularVelocity(1e5)
    body("pushed"):AddForce(Vector2(3e38, 0))
    body("pushed"):AddForce(Vector2(3e38, 0))
    body("pushed"):AddTorque(-3e38)
    wait(10)
    near("travel", body("fast"):GetPosition().x, 20, 1e-3)
    near("speed", body("fast"):GetVelocity().x, 120, 1e-3)
    near("spin", body("fast"):GetAngularVelocity(), 5400, 0.1)
    near("pushed", body("pushed"):GetPosition().x, 20, 1e-3)
    near("twisted", body("pushed"):GetAngularVelocity(), -5400, 0.1)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
