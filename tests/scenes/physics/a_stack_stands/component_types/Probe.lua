local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function near(label, value, wanted, tolerance)
    print(label .. ": " .. (math.abs(value - wanted) <= tolerance and "ok" or value))
end

local function play()
    local top
    for level = 0, 9 do
        top = Actor.Instantiate("Box"):GetComponent("Rigidbody")
        top.y = -0.02 - 1.02 * level
    end
    wait(600)
    near("height", top:GetPosition().y, -9.15, 0.1)
    near("lean", top:GetPosition().x, 0, 0.05)
    print(top:IsAwake())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
