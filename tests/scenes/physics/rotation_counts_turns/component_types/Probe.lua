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
    body("set"):SetRotation(810)
    wait(120)
    near("clockwise", body("right"):GetRotation(), 800, 1)
    near("anticlockwise", body("left"):GetRotation(), -1500, 1)
    near("set", body("set"):GetRotation(), 810, 0)
    near("damped", body("damped"):GetAngularVelocity(), 100 / 1.005 ^ 120, 0.1)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
