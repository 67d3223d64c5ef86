Probe = {}

local function by_next(t) return next, t, nil end

local function walk(iterate, t, visit)
    local seen = {}
    for key, value in iterate(t) do
        seen[#seen + 1] = value
        if visit then visit(t, key) end
    end
    return table.concat(seen, " ")
end

local function letters()
    return { e = "e", b = "b", d = "d", a = "a", c = "c" }
end

-- Each is a key whose value is its place in the order of making. The garbage between them makes
-- Lua reuse memory, so their addresses are in another order.
local function objects(self)
    local makers = {
        function() return {} end,
        function() return Actor.Instantiate("Thing") end,
        function(n) return function() return n end end,
        function() return self.actor:AddComponent("Transform") end,
        function() return coroutine.create(print) end,
        function() return Vector2(1, 2) end,
    }
    local set = { [self] = 0 }
    self.garbage = {}
    for n = 1, 600 do self.garbage[n] = { function() return n end, Vector2(n, n) } end
    for n = 1, 60 do
        for i = 1, 10 do self.garbage[(n * 10 + i) * 77 % 600 + 1] = nil end
        collectgarbage()
        set[makers[n % #makers + 1](n)] = n
    end
    return set
end

function Probe:OnStart()
    local mixed = {
        [true] = "true", [false] = "false", b = "b", B = "B", ab = "ab", [""] = "empty",
        ["a\0"] = "a0", a = "a", [10] = 10, [2] = 2, [-1] = -1, [2.5] = 2.5, [1 / 0] = "inf",
        [math.maxinteger] = "max", [2.0 ^ 63] = "past_max", [{}] = "table", [print] = "print",
    }
    local set, in_order = objects(self), {}
    for n = 0, 60 do in_order[n + 1] = n end

    for _, iterate in ipairs({ pairs, by_next }) do
        print(walk(iterate, mixed))
        print(walk(iterate, set) == table.concat(in_order, " "))
        print(walk(iterate, letters(), function(t, key) t[key] = nil end))
        print(walk(iterate, letters(), function(t) t.c, t.d = nil, "D" end))
        print(walk(iterate, { 1, 2, 3, 4 }, function(t) t[3] = nil end))
        print(walk(iterate, letters(), function(t) assert(next(t) and walk(iterate, t)) end))
    end
    print(walk(pairs, letters(), function(t, key) t[key .. key] = "new" end))

    local own = setmetatable({}, { __pairs = function() return next, letters() end })
    print(walk(pairs, own))
    local t = letters()
    local step = pairs(t)
    print(step(t, "c"), step({ z = 1 }), next(t, "e"), next({}), (step(t)))
    print(select(2, pcall(walk, pairs, nil)):match("bad argument.*"))
end
