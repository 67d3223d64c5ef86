local function spawn(properties)
    local body = Actor.Instantiate("Body"):GetComponent("Rigidbody")
    for name, value in pairs(properties) do body[name] = value end
    return body
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local BEVELLED = {
    { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.45 }, { 0.4, 0.5 }, { -0.4, 0.5 }, { -0.5, 0.45 },
}

local function run(y, speed, properties)
    for x = 0, 49 do spawn({ body_type = "static", x = x, y = y + 1 }) end
    properties.y, properties.friction, properties.fixed_rotation = y, 0, true
    local body, slowest = spawn(properties), math.huge
    wait(20)
    for _ = 1, 49 * 60 // speed do
        body:SetVelocity(Vector2(speed, body:GetVelocity().y))
        wait(1)
        slowest = math.min(slowest, body:GetVelocity().x)
    end
    print(properties.collider_type, speed, slowest > speed / 2, body:GetPosition().x > 48)
end

local function play()
    for _, speed in ipairs({ 1, 6 }) do
        run(speed * 20, speed, { collider_type = "circle" })
        run(speed * 20 + 5, speed, { collider_type = "polygon", points = BEVELLED })
    end
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
