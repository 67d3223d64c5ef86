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
    near("inside", body("inside"):GetPosition().y, 1.5, 0.025)
    near("outside", body("outside"):GetPosition().y, -2.5, 0.025)
    local hits = Physics.RaycastAll(Vector2(-5, 0), Vector2(1, 0), 10)
    near("hits", #hits, 2, 0)
    near("far wall faces the ray", hits[2].normal.x, -1, 1e-5)
    near("corner", #Physics.RaycastAll(Vector2(0, -5), Vector2(0, 1), 4), 1, 0)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
