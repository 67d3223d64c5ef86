Probe = {}

function Probe:OnUpdate()
    print("before")
    local _ <close> = setmetatable({}, { __close = function() print("closed") end })
    local _ <close> = setmetatable({}, { __close = print })
    Application.Quit()
    print("after")
end
