local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    wait(60)
    for _, name in ipairs({ "plain", "ghost", "picky", "loyal" }) do
        print(name, body(name):GetPosition().y < 1 and "held" or "fell")
    end
    print(body("floor").collision_layer, body("floor").ignores[1], #body("picky").collides_with)
    local above, down = Vector2(0, -3), Vector2(0, 1)
    print(Physics.Raycast(above, down, 9, { layers = "ground" }).actor:GetName())
    body("floor").collision_layer = "rock"
    body("zone").collides_with = nil
    wait(30)
    body("hero").ignores = { "default" }
    wait(30)
    print(body("plain"):GetPosition().y < 1, body("loyal"):GetPosition().y < 1)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
