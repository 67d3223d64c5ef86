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
    local made = Actor.Instantiate("Shape"):GetComponent("Rigidbody")
    made.points = { Vector2(-1, 0), { 1, 0 }, { x = 0, y = -1 } }
    near("read back", made.points[3].y, -1, 0)
    wait(60)
    near("slide", body("sled"):GetVelocity():Length(), 5.88, 0.05)
    local hit = Physics.Raycast(Vector2(12, 0), Vector2(0, 1), 20)
    near("ramp height", hit.point.y, 9, 1e-3)
    near("ramp normal", hit.normal.x, 0.6, 1e-4)
    near("trigger", Physics.Raycast(Vector2(-9, -5), Vector2(0, 1), 9).point.y, -0.5, 1e-4)
    near("scripted", Physics.Raycast(Vector2(-19.5, -5), Vector2(0, 1), 9).point.y, -0.5, 1e-4)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
