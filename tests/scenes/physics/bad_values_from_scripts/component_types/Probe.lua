local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function refused(action, ...)
    local ok, message = pcall(action, ...)
    print(ok and "accepted" or (message:gsub("^.-:%d+: ", ""):gsub("^bad argument.-%(", "(")))
end

local function set(component, field, value)
    component[field] = value
end

local function play()
    local nan, box = 0 / 0, body("box")
    local new = Actor.Instantiate("Box"):GetComponent("Rigidbody")
    refused(set, new, "x", nan)
    refused(set, new, "y", 1e30)
    refused(set, new, "width", 0)
    refused(set, new, "trigger_height", -1)
    refused(set, new, "density", -1)
    refused(set, new, "body_type", "heavy")
    refused(set, new, "collision_layer", 3)
    refused(set, new, "ignores", { true })
    new.collider_type = "polygon"
    refused(set, new, "points", { { 0, 0 }, { 1, 1 }, { 2, 2 } })
    refused(set, new, "points", { { 0, 0 }, { 4, 0 }, { 1, 1 }, { 0, 4 } })
    refused(set, new, "points", { { 0, 0 }, { 1, 1 } })
    refused(set, new, "points", { { 0, 0 }, { nan, 1 }, { 2, 0 } })
    new.collider_type = "chain"
    refused(set, new, "points", { { 0, 0 }, { 0, 0 } })
    new.collider_type = "circle"
    refused(set, new, "one_way", true)
    refused(box.SetPosition, box, Vector2(nan, 0))
    refused(box.SetPosition, box, Vector2(0, 1e9))
    refused(box.SetPosition, box, nil)
    refused(box.SetVelocity, box, Vector2(0, math.huge))
    refused(box.SetRotation, box, nan)
    refused(box.SetAngularVelocity, box, 1e300)
    refused(box.SetUpDirection, box, Vector2(nan, 0))
    refused(box.AddForce, box, Vector2(nan, 0))
    refused(box.AddImpulse, box, Vector2(1, 0), Vector2(0, nan))
    refused(box.AddTorque, box, nan)
    refused(box.SetGravityScale, box, nan)
    refused(box.SetBodyType, box, "frozen")
    refused(Physics.SetGravity, 0, nan)
    refused(Physics.Raycast, Vector2(0, 0), Vector2(nan, 0), 1)
    refused(Physics.Raycast, Vector2(0, 0), Vector2(1, 0), nan)
    refused(Physics.OverlapCircle, Vector2(0, 0), -1)
    refused(Physics.OverlapBox, Vector2(0, 0), Vector2(1, -1))
    refused(Physics.OverlapPoint, Vector2(0, 0), { layers = 4 })
    wait(61)
    print(box:GetPosition().x, box:GetRotation(), ("%.3f"):format(new:GetPosition().y))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
