local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    local origin = Vector2(0, 0)
    print(Physics.Raycast(origin, Vector2(1, 0), 5), #Physics.RaycastAll(origin, Vector2(1, 0), 5))
    print(#Physics.OverlapPoint(origin), #Physics.OverlapCircle(origin, 1))
    print(#Physics.OverlapBox(origin, Vector2(1, 1)), ("%.1f"):format(Physics.GetGravity().y))
    Physics.SetGravity(Vector2(1, 2))
    Physics.SetDebugDraw(true)
    wait(1)
    print(Physics.GetGravity().x, Physics.GetGravity().y, Physics.GetDebugDraw())
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
