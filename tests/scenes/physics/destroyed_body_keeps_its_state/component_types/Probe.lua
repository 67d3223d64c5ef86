local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    local bodies = { body("box"), body("stripped") }
    wait(10)
    Actor.Destroy(bodies[1].actor)
    bodies[2].actor:RemoveComponent(bodies[2])
    wait(1)
    for _, gone in ipairs(bodies) do
        gone:SetPosition(Vector2(9, 9))
        gone:SetRotation(9)
        gone:SetVelocity(Vector2(9, 9))
        gone:SetAngularVelocity(9)
        gone:SetGravityScale(9)
        gone:SetBodyType("static")
        gone:AddForce(Vector2(9, 9))
        gone:AddAngularImpulse(9)
        gone:DropThrough()
        gone:Wake()
        gone.mass = 9
        wait(1)
        print(("%.3f %.3f"):format(gone:GetPosition().x, gone:GetVelocity().x), gone:GetRotation())
        print(gone:GetAngularVelocity(), gone:GetGravityScale(), gone:GetBodyType(), gone:GetMass())
    end
    print(#Physics.RaycastAll(Vector2(1, -5), Vector2(0, 1), 20))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
