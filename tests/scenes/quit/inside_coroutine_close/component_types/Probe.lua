Probe = {}

function Probe:OnUpdate()
    print("before")
    local routine = coroutine.create(function()
        local _ <close> = setmetatable({}, { __close = function() Application.Quit() end })
        coroutine.yield()
    end)
    coroutine.resume(routine)
    coroutine.close(routine)
    print("after")
end
