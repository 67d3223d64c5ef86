Probe = {}

function Probe:OnUpdate()
    print("before")
    pcall(function()
        local _ <close> = setmetatable({}, { __close = function() print("closed") end })
        local _ <close> = setmetatable({}, { __close = function() Application.Quit() end })
        error("unwinding")
    end)
    print("after")
end
