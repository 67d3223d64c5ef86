Probe = {}

function Probe:OnStart()
    local v = Vector2(1, 2)
    pcall(function()
        local file = assert(io.open("game.config"))
        debug.setmetatable(v, debug.getmetatable(file))
        v:read()
    end)
    pcall(function() debug.setupvalue(Actor.Find, 1, 5) end)
    pcall(function() debug.setuservalue(self.actor, 5) end)
    pcall(function()
        local registry = debug.getregistry()
        for key in pairs(registry) do registry[key] = 5 end
    end)
end

function Probe:OnUpdate()
    print(Actor.Find("probe"):GetComponent("Probe").key, type(debug.traceback()))
end
