local function spawn(properties)
    local body = Actor.Instantiate("Body"):GetComponent("Rigidbody")
    for name, value in pairs(properties) do body[name] = value end
    return body
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local lanes = 0

local function shoot(body_type, wall_speed, bullet_type, speed, gap)
    lanes = lanes + 1
    local y = lanes * 4 - 3000
    local bullet = spawn({ y = y, gravity_scale = 0, start_velocity_x = speed, radius = 0.05,
        width = 0.2, height = 0.05, collider_type = bullet_type })
    local wall = spawn({ x = gap, y = y, gravity_scale = 0, body_type = body_type, mass = 10,
        width = 0.02, height = 3, start_velocity_x = wall_speed })
    return { bullet = bullet, wall = wall }
end

local function volley(body_type, wall_speed)
    local shots = {}
    for _, bullet_type in ipairs({ "circle", "box" }) do
        for _, speed in ipairs({ 20, 60, 120 }) do
            for i = 0, 19 do
                shots[#shots + 1] = shoot(body_type, wall_speed, bullet_type, speed, 3 + i * 0.113)
            end
        end
    end
    wait(30)
    local through = 0
    for _, shot in ipairs(shots) do
        if shot.bullet:GetPosition().x > shot.wall:GetPosition().x then through = through + 1 end
        Actor.Destroy(shot.bullet.actor)
        Actor.Destroy(shot.wall.actor)
    end
    print(body_type .. " at " .. wall_speed .. ": " .. through)
end

local function exemptions()
    local ignored = shoot("dynamic", -5, "circle", 120, 3)
    ignored.wall.ignores = "default"
    local front = shoot("kinematic", -30, "circle", 120, 2.6)
    local back = shoot("kinematic", -30, "circle", 120, 2.6)
    for shot, rotation in pairs({ [front] = -90, [back] = 90 }) do
        local wall = shot.wall
        wall.one_way, wall.rotation, wall.width, wall.height = true, rotation, 3, 0.02
    end
    wait(10)
    print("ignored", ignored.bullet:GetVelocity().x > 119)
    print("gate holds", front.bullet:GetPosition().x < front.wall:GetPosition().x)
    print("gate lets by", back.bullet:GetVelocity().x > 119)
end

local function play()
    volley("static", 0)
    for _, body_type in ipairs({ "kinematic", "dynamic" }) do
        for _, wall_speed in ipairs({ 0, 5, -5, -30 }) do volley(body_type, wall_speed) end
    end
    exemptions()
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
