local function spawn(properties)
    local body = Actor.Instantiate("Body"):GetComponent("Rigidbody")
    for name, value in pairs(properties) do body[name] = value end
    return body
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

-- A load of 1 kg that hangs 4 below a point of the world.
local function winch(x, properties)
    local body = spawn({ x = x })
    local joint = body.actor:AddComponent("Joint")
    joint.joint_type, joint.has_motor = "distance", true
    joint.connected_anchor_x, joint.connected_anchor_y = x, -4
    for name, value in pairs(properties) do joint[name] = value end
    return joint, body
end

local function play()
    local lift, load = winch(0, { motor_speed = -1 })
    local _, heavy = winch(10, { motor_speed = -1, motor_force = 4.9 })
    local limited = winch(20, { motor_speed = 3, has_limit = true, upper_limit = 5 })
    local wound = winch(30, { motor_speed = -5 })
    local ram, left = winch(40, { motor_speed = 2, connected_anchor_x = 0, connected_anchor_y = 0 })
    local right = spawn({ x = 42, gravity_scale = 0, mass = 3 })
    left.gravity_scale, ram.connected_actor = 0, right.actor
    wait(61)
    near("winds in", lift:GetDistance(), 3, 0.03)
    near("carries the weight", lift:GetForce().y, -9.8, 0.1)
    near("too weak", heavy:GetVelocity().y, 4.9, 0.1)
    near("limit", limited:GetDistance(), 5, 0.03)
    near("light end", left:GetVelocity().x, -1.5, 0.01)
    near("heavy end", right:GetVelocity().x, 0.5, 0.01)

    lift.motor_speed = 0
    wait(60)
    near("holds", lift:GetDistance(), 3, 0.03)
    near("wound right in", wound:GetDistance(), 0, 0.1)
    lift.has_motor = false
    wait(60)
    near("a rod again", lift:GetDistance(), 3, 0.03)
    lift.has_motor, lift.motor_speed = true, 2
    wait(30)
    near("pays out", load:GetVelocity().y, 2, 0.01)
    Actor.Destroy(right.actor)
    wait(2)
    print("connected", ram:IsConnected())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
