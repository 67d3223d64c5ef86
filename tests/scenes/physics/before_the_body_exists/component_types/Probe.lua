local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    local box = Actor.Instantiate("Box"):GetComponent("Rigidbody")
    box.y = 7
    near("GetPosition", box:GetPosition().y, 7, 0)
    box:SetPosition(Vector2(1, 2))
    box:SetUpDirection(Vector2(1, 0))
    box:SetGravityScale(0)
    near("properties", box.x + box.y + box.rotation + box.gravity_scale, 93, 1e-4)
    near("GetMass", box:GetMass(), 2, 1e-6)
    box:SetVelocity(Vector2(3, 0))
    box:SetAngularVelocity(10)
    near("GetVelocity", box:GetVelocity().x, 3, 0)
    box:AddForce(Vector2(120, 0))
    -- The inertia is 1/3, so this also adds 2 * 0.5 * 3 radians a second.
    box:AddImpulse(Vector2(0, 2), Vector2(1.5, 2))
    wait(2)
    near("velocity", Vector2.Distance(box:GetVelocity(), Vector2(4, 1)), 0, 1e-4)
    near("spin", box:GetAngularVelocity(), 10 + math.deg(3), 1e-2)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
