local function spawn(properties)
    local body = Actor.Instantiate("Body"):GetComponent("Rigidbody")
    for name, value in pairs(properties) do body[name] = value end
    return body
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    local head = Vector2(0, -0.4)
    local standing = spawn({ gravity_scale = 0, start_velocity_x = 0.1 })
    wait(1)

    local actor = standing.actor
    local crouching = actor:AddComponent("Rigidbody")
    crouching.height, crouching.has_trigger, crouching.gravity_scale = 0.5, false, 0
    crouching:SetPosition(standing:GetPosition())
    crouching:SetVelocity(standing:GetVelocity())
    actor:RemoveComponent(standing)
    wait(2)
    print(#Physics.OverlapPoint(head), #Physics.OverlapPoint(Vector2(0, 0)))
    print(string.format("%.2f", crouching:GetVelocity().x))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
