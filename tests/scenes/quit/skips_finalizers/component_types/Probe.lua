Probe = {}

function Probe:OnUpdate()
    print("before")
    self.kept = setmetatable({}, { __gc = function() print("finalized") end })
    Application.Quit()
    print("after")
end
