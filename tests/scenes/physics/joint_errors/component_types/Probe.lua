local function joint(name)
    return Actor.Find(name):GetComponent("Joint")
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
    local own = joint("lost")
    refused(set, own, "connected_actor", own.actor)
    refused(set, own, "connected_actor", 7)
    refused(set, own, "joint_type", "rope")
    refused(set, own, "length", -1)
    refused(set, own, "anchor_x", 0 / 0)
    refused(set, own, "motor_speed", math.huge)
    wait(5)
    print(own:IsConnected())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
