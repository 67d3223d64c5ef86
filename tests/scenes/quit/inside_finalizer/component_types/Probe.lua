Probe = {}

function Probe:OnUpdate()
    print("before")
    setmetatable({}, { __gc = function()
        pcall(Application.Quit)
        print("finalizer")
    end })
    collectgarbage()
    print("after")
end
