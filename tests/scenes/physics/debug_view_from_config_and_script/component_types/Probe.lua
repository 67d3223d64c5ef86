local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    Camera.SetPosition(10, 0)
    Camera.SetZoom(0.5)
    wait(1)
    Physics.SetDebugDraw(false)
    wait(1)
    Physics.SetDebugDraw(true)
    wait(1)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
