local function body(name)
    return Actor.Find(name):GetComponent("Rigidbody")
end

local function refused(action, ...)
    local ok, message = pcall(action, ...)
    print(ok and "accepted" or (message:gsub("^.-:%d+: ", ""):gsub("^bad argument.-%(", "(")))
end

local function names(actors)
    local list = {}
    for i, actor in ipairs(actors) do list[i] = actor:GetName() end
    return "[" .. table.concat(list, " ") .. "]"
end

local function play()
    print(names(Physics.OverlapCircle(Vector2(0, 0), 5)))
    refused(body("rail").SetBodyType, body("rail"), "dynamic")
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
