local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    body("box").enabled = true
    wait(10)
    print(body("box"):GetPosition().y, Physics.Raycast(Vector2(0, 0), Vector2(0, 1), 9))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
