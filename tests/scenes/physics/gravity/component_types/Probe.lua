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
    near("the game's x", body("box"):GetVelocity().x, 0.25, 1e-4)
    near("the scene's y", body("box"):GetVelocity().y, 1.5, 1e-4)
    Actor.Find("moon"):GetComponent("PhysicsSettings").gravity_y = 3
    near("changed", Physics.GetGravity().y, 3, 0)
    Actor.Destroy(Actor.Find("moon"))
    wait(90)
    near("restored", Physics.GetGravity().y, 20, 0)
    assert(not body("sleeper"):IsAwake())
    Physics.SetGravity(Vector2(0, -2))
    wait(60)
    near("woken", body("sleeper"):GetVelocity().y, -2, 0.05)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
