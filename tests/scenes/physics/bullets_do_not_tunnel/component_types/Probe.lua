local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    body("d"):AddForce(Vector2(1000, 0))
    wait(30)
    for _, name in ipairs({ "a", "b", "c", "d", "e" }) do
        print(name, body(name):GetPosition().x < body("wall_" .. name):GetPosition().x)
    end
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
