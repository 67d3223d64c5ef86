-- Finds all that a script can call or set. A target has a `name`, a function `call`, and the
-- `words` that go with it. One with a `class` takes an object of that class first.
local harness = require("harness")
local values = require("values")

local targets = {}

local function is_same(a, b)
    return rawequal(a, b) or type(a) == "table" or type(a) == "userdata"
end

local function words_in(text, into)
    for word in text:gmatch("[`\"]([%l_][%l%d_:]*)[`\"]") do into[#into + 1] = word end
    return into
end

local method_names, words_of_page = {}, {}
for _, page in ipairs(harness.manual) do
    words_of_page[page] = words_in(page, { "thing" })
    for name in page:gmatch("%l:(%u%w+)%(") do method_names[name] = true end
end

-- Those of the page that mentions it most.
local function words_for(mention)
    local best, most = { "thing" }, 0
    for _, page in ipairs(harness.manual) do
        local count, at = 0, page:find(mention, 1, true)
        while at do count, at = count + 1, page:find(mention, at + 1, true) end
        if count > most then best, most = words_of_page[page], count end
    end
    return best
end

local function add(name, call, words, class)
    local target = { name = name, call = call, words = words, class = class }
    target.calls, target.accepted = 0, {}
    targets[#targets + 1] = target
    return target
end

-- These would end the run or make it wait.
local TAMED = {
    ["Application.Quit"] = function() end, -- The real one is the last call of every run.
    ["Application.Sleep"] = function(time)
        if (tonumber(time) or 0) >= 1 then time = 0.5 end
        return Application.Sleep(time)
    end,
}

local function add_module(prefix, module)
    if getmetatable(module) then add(prefix, module, words_for(prefix .. "(")) end
    for _, key in ipairs(values.sorted_keys(module)) do
        local name, member = prefix .. "." .. key, module[key]
        -- Lua's own table functions take as long as a hostile __len says.
        if type(member) == "function" and (prefix ~= "table" or key == "supersort") then
            add(name, TAMED[name] or member, words_for(name))
        elseif type(member) == "table" then
            add_module(name, member)
        end
    end
end

-- A write that is refused by name changes nothing, and a number that is taken is finite.
local function add_property(class, key, edges)
    local name = class .. "." .. key
    local target = add(name, function(object, value)
        local before = object[key]
        local ok, message = pcall(function() object[key] = value end)
        local after = object[key]
        local refused = not ok and type(message) == "string" and message:find(name, 1, true)
        if refused and not is_same(before, after) then harness.fail("changed by: " .. message) end
        if math.type(after) == "float" and after - after ~= 0 then
            harness.fail(name .. " is " .. after)
        end
        if not ok then error(message, 0) end
        return after
    end, words_for("`" .. key .. "`"), class)
    target.edges = edges
end

local OPERATORS = {
    function(a, b) return a + b, a - b end,
    function(a, b) return a * b, b * a end,
    function(a, b) return a / b, -a end,
    function(a, b) return a == b, tostring(a), a[b] end,
    function(a, key, value) a[key] = value end,
    function(a) local _ <close> = a end,
}

local known_classes = {}

-- Classes are found as their objects turn up.
function targets.meet(object)
    local class, members = harness.describe_class(object)
    if not class or known_classes[class] or class == "FILE*" then return end
    known_classes[class] = true
    local names = {}
    for name in next, method_names do names[name] = true end
    for name in next, type(members) == "table" and members or {} do names[name] = true end
    for _, name in ipairs(values.sorted_keys(names)) do
        local found, method = pcall(function() return object[name] end)
        if found and type(method) == "function" and name:find("^%u") then
            -- Some methods are bound to their object, so each is looked up afresh if it can be.
            add(class .. ":" .. name, function(self, ...)
                return (values.class_of(self) == class and self[name] or method)(self, ...)
            end, words_for(name .. "("), class)
        end
    end
    local properties = harness.native_types[class] or {}
    for _, key in ipairs(values.sorted_keys(properties)) do
        add_property(class, key, properties[key])
    end
    add(class .. " operators", function(...)
        return values.pick(OPERATORS)(...)
    end, { "x", "y", "enabled", "actor", "key" }, class)
end

local troupe = require("troupe")
for _, name in ipairs(values.sorted_keys(troupe)) do add_module(name, troupe[name]) end

return targets
