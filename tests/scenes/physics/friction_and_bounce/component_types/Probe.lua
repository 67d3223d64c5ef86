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
    near("sliding", body("sled"):GetVelocity().x, 6 - 3.92, 0.1)
    near("bounce", body("fast"):GetVelocity().x, -2, 0.02)
    near("too slow to bounce", body("slow"):GetVelocity().x, 0, 0.02)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
