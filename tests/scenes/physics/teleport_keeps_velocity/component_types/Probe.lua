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
    box:SetVelocity({ x = 3, y = 0 })
    box:SetAngularVelocity(30)
    box:SetPosition(Vector2(10, 20))
    box:SetRotation(10)
    wait(60)
    near("position", Vector2.Distance(box:GetPosition(), Vector2(13, 20)), 0, 1e-3)
    near("rotation", box:GetRotation(), 40, 0.01)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
