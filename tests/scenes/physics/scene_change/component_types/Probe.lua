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
    Scene.DontDestroy(Actor.Find("box"))
    Scene.DontDestroy(Actor.Find("probe"))
    wait(5)
    Physics.SetGravity(0, 4.9)
    Scene.Load("empty")
    wait(61)
    near("fall", body("box"):GetVelocity().y, 4.9, 0.05)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
