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
    local box = body("box")
    wait(5)
    print("dynamic")
    box:SetBodyType("dynamic")
    wait(60)
    near("falls", box:GetPosition().y, 4.98167, 1e-3)
    box:SetBodyType("kinematic")
    wait(30)
    near("coasts", box:GetVelocity().y, 9.8, 1e-3)
    box:SetBodyType("static")
    near("stops", box:GetVelocity().y, 0, 0)
    body("lift"):SetBodyType("kinematic")
    body("lift"):SetVelocity(Vector2(0, -1))
    wait(60)
    near("lifted", body("rider"):GetPosition().y, -1.015, 0.02)
    print(box:GetBodyType(), box:GetMass())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
