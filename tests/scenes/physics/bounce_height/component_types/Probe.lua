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
    wait(40)
    near("landed", body("sack"):GetPosition().y, -0.015, 0.01)
    local highest = 0
    for _ = 1, 30 do
        wait(1)
        highest = math.min(highest, body("ball"):GetPosition().y)
    end
    near("rebound", highest, -0.5, 0.03)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
