local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    local box = body("box")
    wait(25)
    print("early", box:IsAwake())
    wait(25)
    print("rested", box:IsAwake(), body("drifter"):IsAwake())
    box:SetPosition(Vector2(0, -5))
    box:SetVelocity(Vector2(0, 0))
    wait(10)
    print("teleported", box:IsAwake(), box:GetPosition().y)
    for _, rouse in ipairs({
        function() box:SetVelocity(Vector2(0.1, 0)) end,
        function() box:SetAngularVelocity(1) end,
        function() box:AddForce(Vector2(1, 0)) end,
        function() box:SetGravityScale(2) end,
        function() box:Wake() end,
    }) do
        box:SetPosition(Vector2(0, -0.015))
        wait(60)
        local before = box:IsAwake()
        rouse()
        print(before, box:IsAwake())
    end
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
