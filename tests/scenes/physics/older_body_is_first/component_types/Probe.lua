local function wait(steps)
    for _ = 1, steps do coroutine.yield() end
end

local function play()
    wait(75)
    Application.Quit()
end

Probe = { OnUpdate = coroutine.wrap(play) }
