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
    wait(85)
    near("half a period", body("bob"):GetRotation(), -10, 0.5)
    near("limit", joint("flap"):GetAngle(), -45, 2.1)
    print(joint("weak"):GetAngle() > 20)
    wait(35)
    near("motor", joint("rotor"):GetAngle(), 480, 1)
    near("pinned", body("rotor"):GetPosition().y, 0, 0.01)
    near("carries the weight", joint("rotor"):GetForce().y, -9.8, 0.1)
    joint("rotor").motor_speed = -60
    joint("flap").lower_limit = -90
    wait(60)
    near("reversed", joint("rotor"):GetAngle(), 420, 1)
    near("new limit", body("flap"):GetRotation(), 630, 2.1)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
