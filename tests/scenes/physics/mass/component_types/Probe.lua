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
    local masses = { both = 2, collider = 6, ball = 4 * math.pi, phantom = 4, given = 5, wedge = 3 }
    for name in pairs(masses) do body(name):AddForce(Vector2(60, 0)) end
    wait(5)
    for _, name in ipairs({ "both", "collider", "ball", "phantom", "given", "wedge" }) do
        near(name, body(name):GetVelocity().x * masses[name], 1, 1e-5)
        near("GetMass", body(name):GetMass(), masses[name], 1e-5)
    end
    body("given").mass = 10
    body("given"):AddImpulse(Vector2(10, 0))
    near("changed", body("given"):GetVelocity().x, 1.2, 1e-5)
    body("given").mass = 0
    near("from density again", body("given"):GetMass(), 1, 1e-5)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
