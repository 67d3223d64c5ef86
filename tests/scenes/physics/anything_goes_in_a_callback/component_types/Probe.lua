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
    wait(60)
    print(Actor.Find("a"), Actor.Find("b"))
    near("teleported", body("c"):GetPosition().y, -30, 1e-3)
    near("turned", body("c"):GetRotation(), 90, 0.1)
    body("e"):AddImpulse(Vector2(-12, 0))
    wait(30)
    near("stuck", body("f"):GetVelocity().x, -3, 0.05)
    print(body("g"):GetBodyType(), body("spawned"):GetPosition().y > 0)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
