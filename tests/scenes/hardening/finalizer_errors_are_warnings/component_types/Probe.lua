Probe = {}

function Probe:OnStart()
    setmetatable({}, { __gc = function() error("boom") end })
    collectgarbage()
    setmetatable({}, { __gc = function() Actor.Destroy(self.actor) end })
    collectgarbage()
    warn("@on")
    warn("in two ", "parts")
    print("goes on")
end
