local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    local box = Actor.Instantiate("Box"):GetComponent("Rigidbody")
    box.x, box.rotation = 3, 45
    wait(1)
    box.x, box.body_type, box.gravity_scale, box.width, box.enabled = 9, "static", 0, 50, false
    wait(60)
    near("x", box:GetPosition().x, 3, 0)
    near("rotation", box:GetRotation(), 45, 0)
    near("still falls", box:GetPosition().y, 4.98167, 1e-4)
    near("the property stays", box.y, 0, 0)
    near("the shape stays", #Physics.OverlapPoint(Vector2(10, 5)), 0, 0)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
