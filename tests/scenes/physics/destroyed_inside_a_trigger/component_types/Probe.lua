local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    wait(60)
    print("destroying")
    Actor.Destroy(Actor.Find("visitor"))
    Actor.Destroy(Actor.Find("box"))
    print("not yet")
    wait(1)
    print("next frame")
    wait(10)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
