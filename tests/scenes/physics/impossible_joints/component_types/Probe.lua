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
    for step = 1, 300 do
        if step % 50 == 0 then body("a"):SetPosition(Vector2(step * 3000, -step)) end
        wait(1)
        for _, name in ipairs({ "a", "b" }) do
            local position, velocity = body(name):GetPosition(), body(name):GetVelocity()
            assert(math.abs(position.x + position.y + velocity.x + velocity.y) < math.huge)
        end
    end
    near("bystander", body("bystander"):GetPosition().y, -0.015, 0.01)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
