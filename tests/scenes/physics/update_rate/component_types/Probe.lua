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
    wait(30)
    near("fall", body("box"):GetPosition().y, 5.06333, 1e-4)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
