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
    body("far"):SetBodyType("kinematic")
    body("far").collision_layer = "distant"
    wait(120)
    for _, name in ipairs({ "speck", "anvil", "feather" }) do
        near(name, body(name):GetPosition().y, 0.25, 0.3)
    end
    near("far", body("far"):GetPosition().x, -1e6, 0)
    near("flea", body("flea"):GetVelocity():Length(), 0, 170)
    near("lopsided", body("lopsided"):GetVelocity():Length(), 0, 170)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
