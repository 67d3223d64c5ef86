local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function refused(action, ...)
    local ok, message = pcall(action, ...)
    print(ok and "accepted" or (message:gsub("^.-:%d+: ", ""):gsub("^bad argument.-%(", "(")))
end

local function set(component, field, value)
    component[field] = value
end

local function play()
    for i = 2, 20 do body("box").collision_layer = "layer " .. i end
    refused(set, body("box"), "collision_layer", "one more")
    print(body("box").collision_layer)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
