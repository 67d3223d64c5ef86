Probe = {}

function Probe:OnStart()
    local last
    for _ = 1, 30000 do
        local previous = last
        last = coroutine.wrap(function()
            local _ <close> = setmetatable({}, { __close = function()
                if previous then previous() end
            end })
            coroutine.yield()
            error("failed")
        end)
        last()
    end
    local ok, message = pcall(last)
    print(ok, message:match("stack overflow"))
end
