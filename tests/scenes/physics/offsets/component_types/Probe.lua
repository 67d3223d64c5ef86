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
    local hits = Physics.RaycastAll(Vector2(20, -20), Vector2(0, 1), 15)
    near("trigger", hits[1].point.y, -12.5, 1e-4)
    near("collider", hits[2].point.y, -8.5, 1e-4)
    body("spinner"):SetAngularVelocity(90)
    wait(120)
    near("stands on its collider", body("stilt"):GetPosition().y, -2.015, 0.01)
    near("half a turn about the collider", body("spinner"):GetPosition().x, 42, 0.01)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
