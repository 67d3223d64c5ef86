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
    body("ghost"):AddForce(Vector2(0, 100))
    body("ghost"):AddImpulse(Vector2(0, 100))
    body("ghost"):SetVelocity(Vector2(1, 0))
    wait(60)
    near("x", body("ghost"):GetPosition().x, 1, 1e-4)
    near("y", body("ghost"):GetPosition().y, 0, 0)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
