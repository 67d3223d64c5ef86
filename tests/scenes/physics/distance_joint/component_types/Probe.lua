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
    wait(20)
    near("slack", body("rope"):GetVelocity().y, 9.8 / 3, 0.01)
    for step = 1, 100 do
        joint("winch").length = 2 - step / 100
        wait(1)
    end
    wait(120)
    near("rod", Vector2.Distance(body("rod"):GetPosition(), Vector2(3, -4)), 5, 0.02)
    near("spring", joint("spring"):GetDistance(), 2.2482, 0.01)
    near("taut", body("rope"):GetPosition().y, 3, 0.02)
    near("wound in", body("winch"):GetPosition().y, -1, 0.02)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
