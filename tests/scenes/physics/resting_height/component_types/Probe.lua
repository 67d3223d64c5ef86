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
    near("box", body("box"):GetPosition().y, -0.016, 0.005)
    near("circle", body("ball"):GetPosition().y, -0.008, 0.004)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
