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
    wait(120)
    near("landed", body("jumper"):GetPosition().y, -0.615, 0.02)
    print(body("short"):GetPosition().y > 3, body("sideways"):GetVelocity().x)
    near("caught", body("meteor"):GetPosition().y, -0.515, 0.02)
    near("on a chain", body("ball"):GetPosition().y, -0.505, 0.02)
    body("jumper"):DropThrough()
    wait(60)
    print(body("jumper"):GetPosition().y > 3)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
