local function names(actors)
    local list = {}
    for i, actor in ipairs(actors) do list[i] = actor:GetName() end
    return "[" .. table.concat(list, " ") .. "]"
end

local function play()
    local origin = Vector2(0, 0)
    print(names(Physics.OverlapPoint(Vector2(0.6, 0.6))))
    print(names(Physics.OverlapPoint(Vector2(0.8, 0.8))))
    print(names(Physics.OverlapCircle(origin, 3.4)), names(Physics.OverlapCircle(origin, 3.6)))
    print(names(Physics.OverlapBox(origin, Vector2(9, 1))))
    print(names(Physics.OverlapBox(origin, Vector2(9, 1), 90)))
    print(names(Physics.OverlapBox(origin, Vector2(9, 1), 90, { triggers = false })))
    print(names(Physics.OverlapBox(origin, Vector2(9, 9), { colliders = false })))
    print(names(Physics.OverlapCircle(origin, 9, { layers = { "round", "unused" } })))
    Actor.Destroy(Actor.Find("ball"))
    print(names(Physics.OverlapPoint(origin)))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
