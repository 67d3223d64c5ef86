local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function play()
    local box = body("box")
    print(box.x, box.y, box.rotation, box.body_type, box.precise, box.gravity_scale, box.density)
    print(box.has_collider, box.collider_type, box.width, box.height, box.radius)
    print(box.has_trigger, box.trigger_type, box.trigger_width, box.trigger_height)
    print(box.trigger_radius, box.enabled, box.key, box.type, box.actor:GetName())
    print(("%.4f %.4f %.4f"):format(box.angular_friction, box.friction, box.bounciness))
    print(box.mass, box.linear_damping, box.fixed_rotation, box.one_way, box.offset_x, box.offset_y)
    print(box.collision_layer, box.collides_with, #box.ignores, #box.points, box.unknown)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
