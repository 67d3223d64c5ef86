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
    near("carried up", body("rider"):GetPosition().y, -2.615, 0.03)
    body("lift"):SetVelocity(Vector2(0, 1))
    wait(60)
    near("carried down", body("rider"):GetPosition().y, -1.615, 0.03)
    near("ran on", body("runner"):GetPosition().x, 51.5, 0.1)
    near("stayed up", body("runner"):GetPosition().y, -1.015, 0.03)
    near("stopped", body("leftward"):GetPosition().x, 20.615, 0.03)
    near("let through", body("rightward"):GetPosition().x, 24, 0.01)
    body("gate").one_way = false
    body("rightward"):SetPosition(Vector2(18, 2))
    wait(60)
    near("solid", body("rightward"):GetPosition().x, 19.385, 0.03)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
