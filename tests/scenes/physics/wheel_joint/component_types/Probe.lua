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
    wait(240)
    near("speed", body("car"):GetVelocity().x, math.pi, 0.05)
    print(joint("rear"):GetDistance() < -0.005)
    near("rigid", joint("rigid"):GetDistance(), 0, 0.02)
    near("limited", joint("limited"):GetDistance(), 0.5, 0.02)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
