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
    local ground = Actor.Instantiate("Ground"):GetComponent("Rigidbody")
    local points = {}
    for i = 0, 50 do points[i + 1] = { i, 0 } end
    ground.points = points
    wait(20)
    local box, slowest = body("box"), math.huge
    box:SetVelocity(Vector2(6, 0))
    while box:GetPosition().x < 49 and slowest > 0.1 do
        box:AddForce(Vector2(0, 30))
        wait(1)
        slowest = math.min(slowest, box:GetVelocity().x)
    end
    near("slowest", slowest, 6, 0.01)
    near("tilt", box:GetRotation(), 0, 0.5)
    wait(60)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
