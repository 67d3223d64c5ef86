Probe = {}

function Probe:OnStart()
    local values = { self.actor, self, Vector2(1, 2), Vector2, io.stdout, {}, "x", 1 }
    for _, owner in ipairs({ self.actor, self, Vector2(1, 2), Vector2 }) do
        local metatable = getmetatable(owner)
        for _, method in pairs(type(metatable) == "table" and metatable or {}) do
            for _, a in ipairs(values) do
                for _, b in ipairs(values) do pcall(method, a, b, 1) end
            end
        end
    end
end

function Probe:OnUpdate()
    print(Actor.Find("probe"):GetID())
end
