Probe = {}

function Probe:OnStart()
    local last
    for _ = 1, 30000 do
        local previous = last
        last = coroutine.create(function()
            local _ <close> = setmetatable({}, { __close = function()
                if previous then assert(coroutine.close(previous)) end
            end })
            coroutine.yield()
        end)
        coroutine.resume(last)
    end
    local ok, message = coroutine.close(last)
    print(ok, message:match("stack overflow"))
end
