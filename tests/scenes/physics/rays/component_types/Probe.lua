local function play()
    local origin, right = Vector2(0, 0), Vector2(10, 0)
    for _, hit in ipairs(Physics.RaycastAll(origin, right, 20)) do
        local place = ("%.3f %.3f %.3f"):format(hit.point.x, hit.normal.x, hit.distance)
        print(hit.actor:GetName(), hit.is_trigger, place)
    end
    local nearest = Physics.Raycast(origin, right, math.huge, "stray")
    print(nearest.actor == Actor.Find("box"), nearest.is_trigger, right.x)
    print(Physics.Raycast(origin, right, 2.499), #Physics.RaycastAll(origin, right, 2.501))
    print(Physics.Raycast(origin, right, 0), Physics.Raycast(origin, right, -5))
    print(Physics.Raycast(origin, Vector2(0, 0), 5), #Physics.RaycastAll(origin, right, 1e-30))
    print(Physics.Raycast(Vector2(0, 5), right, 5))
    print(Physics.Raycast(Vector2(2.497, 0), Vector2(1e-30, 0), 0.1).actor:GetName())
    print(Physics.Raycast(origin, right, 20, { colliders = false }).is_trigger)
    print(#Physics.RaycastAll(origin, right, 20, { triggers = false }))
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
