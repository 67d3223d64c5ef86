local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function joint(name)
    return Actor.Find(name):GetComponent("Joint")
end

local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    local late = Actor.Find("c"):AddComponent("Joint")
    wait(1)
    late.connected_actor = Actor.Instantiate("Post")
    wait(1)
    print(late:IsConnected())
    wait(1)
    print(late:IsConnected(), late.connected_actor:GetName(), joint("a").connected_actor)
    local post, removed = Actor.Find("post"), joint("b")
    Actor.Destroy(post)
    Actor.Find("b"):RemoveComponent(removed)
    wait(30)
    joint("a").motor_speed, removed.length = 5, 5
    print(joint("a"):IsConnected(), joint("a"):GetAngle(), removed:GetForce().y)
    print(body("a"):GetPosition().y > 1, body("b"):GetPosition().y > 1)
    joint("a").connected_actor = post
    wait(2)
    print(joint("a"):IsConnected())
    joint("a").connected_actor = Actor.Find("c")
    wait(2)
    print(joint("a"):IsConnected())
    Actor.Destroy(Actor.Find("a"))
    Actor.Destroy(Actor.Find("c"))
    wait(2)
    print(late:IsConnected())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
