-- Random values: plausible ones, hostile ones, and whatever the API has returned so far.
local harness = require("harness")
local random = math.random

-- `meddle` makes a random call. It is what hostile metamethods and all callbacks do.
local values = { meddle = nil }

local function pick(list)
    return list[random(#list)]
end
values.pick = pick

-- `pairs` has a new order in each run, which would make a seed worthless.
function values.sorted_keys(set)
    local keys = {}
    for key in next, set do
        if type(key) == "string" then keys[#keys + 1] = key end
    end
    table.sort(keys)
    return keys
end

-- What the API has returned, by class. Old entries stay, so that many are stale.
local pools, classes = {}, {}

function values.class_of(value)
    return type(value) == "userdata" and harness.describe_class(value) or type(value)
end

function values.keep(value)
    local class = values.class_of(value)
    if not pools[class] then
        pools[class] = {}
        classes[#classes + 1] = class
    end
    local pool = pools[class]
    if #pool >= 24 then table.remove(pool, random(16)) end
    pool[#pool + 1] = value
end

function values.kept(class)
    local pool = pools[class]
    if not pool then return nil end
    return pool[random(3) == 1 and random(#pool) or math.max(1, #pool - random(0, 2))]
end

local PLAIN_NUMBERS = { 0, 0, 1, 1, 1, 2, 3, -1, 0.5, 0.02, 0.1, 1.5, 8, 16, 40, 90, 255 }
local ODD_NUMBERS = {
    0 / 0, 0 / 0, 1 / 0, -1 / 0, -0.0, 1e-45, 1e-30, 1e-7, 5e-324, 1e308, -1e308, 3.4e38, -3.4e38,
    1e19, -1e19, 1e9, 99999, -99999, 65536, 2 ^ 24 + 1, (1 << 31) - 1, 1 << 31, -(1 << 31), 1 << 32,
    math.maxinteger, math.mininteger,
}
local ODD_STRINGS = {
    "", " ", "\n\n", "%s%n", "a\0b", "thing\0", "\xff\xc3", "\27[2J", "../thing", "THING", "1e999",
    "0x10", "-1", "#ff000080", "#f", "游戏 é 😀", "thing.png", "@actor 1", ("long "):rep(300),
}
local NAMES = { "thing", "thing", "thing", "thing", "Part", "family", "empty", "x", "y", "space" }
local TYPES = values.sorted_keys(harness.native_types)

function values.number()
    local roll = random(8)
    return roll == 1 and pick(ODD_NUMBERS) or roll == 2 and random() * 8 - 4 or pick(PLAIN_NUMBERS)
end

function values.string(words)
    local roll = random(10)
    if roll == 1 then return pick(ODD_STRINGS) end
    if roll == 2 then return pick(TYPES) end
    return roll <= 6 and pick(NAMES) or pick(words)
end

local function meddle_and_answer()
    values.meddle()
    return values.number()
end

local FUNCTIONS = {
    meddle_and_answer,
    meddle_and_answer,
    function() return meddle_and_answer() > 1 end,
    function() return values.any(NAMES) end,
    function() error(values.any(NAMES)) end,
    function()
        for _ = 1, 3 do
            values.meddle()
            coroutine.yield()
        end
    end,
}

function values.callback()
    return pick(FUNCTIONS)
end

local function hostile_table()
    local answer = pick({ meddle_and_answer, meddle_and_answer, error, coroutine.yield })
    local events = { "__index", "__newindex", "__len", "__tostring", "__eq", "__lt", "__call" }
    local metatable = { __pairs = answer, __mode = random(4) == 1 and "kv" or nil }
    for _, event in ipairs(events) do metatable[event] = answer end
    return setmetatable({}, metatable)
end

local function list_of(count, make, words)
    local list = {}
    for i = 1, count do list[i] = make(words) end
    return list
end

local function point()
    return { x = values.number(), y = values.number() }
end

local TABLES = {
    function() return {} end,
    function() return {} end,
    point,
    function() return { x = values.number(), y = values.number(), w = 2, h = values.number() } end,
    function() return { x = values.number() } end,
    function() return list_of(random(2, 4), values.number) end,
    function() return list_of(random(3, 4) * 2, values.number) end,
    function() return list_of(random(9), point) end,
    function(words) return list_of(random(3), values.any, words) end,
    function(words) return { [pick(words)] = values.any(words) } end,
    function(words) return { thing = values.table(words) } end,
    function() return values.kept("table") or {} end,
    function() return { folder = "images", extension = ".json", load = values.callback() } end,
    hostile_table,
    function()
        local cycle = { [0] = 0, [2.5] = 1, [true] = 2, [1 << 40] = 3 }
        cycle[1], cycle.x, cycle.thing = cycle, cycle, cycle
        return cycle
    end,
}

function values.table(words)
    return pick(TABLES)(words)
end

local MAKERS = {
    values.number, values.number, values.number, values.string, values.string, values.table,
    values.table, values.callback,
    function() return random(2) == 1 end,
    function() return Vector2(values.number(), values.number()) end,
    function() return values.kept(random(2) == 1 and "Actor" or pick(classes)) end,
    function() return random(3) == 1 and pick({ coroutine.running(), io.stdin }) or nil end,
}

-- `words` are the strings that are likely to mean something here.
function values.any(words)
    return pick(MAKERS)(words)
end

-- One of the choices that an error message offers, or nil.
function values.quoted_in(message)
    local quoted = { message:match("did you mean '(.-)'") }
    for word in message:gmatch('"([%w_]+)"') do quoted[#quoted + 1] = word end
    return quoted[1] and pick(quoted)
end

-- A value of the kind that an error message asks for, if it names one.
function values.wanted_by(message, words)
    local wanted = message:match("(%w+) expected") or message:match("must be an? (%w+)")
    if wanted == "function" then return values.callback() end
    if wanted == "number" or wanted == "string" or wanted == "table" then
        return values[wanted](words)
    end
    return wanted and values.kept((wanted:gsub("^%l", string.upper))) or values.any(words)
end

-- A value of the same kind. A table gets one field changed or added, in a copy.
function values.near(value, words, depth)
    local kind = type(value)
    if kind == "number" then return random(3) == 1 and pick(ODD_NUMBERS) or values.number() end
    if kind == "string" then return values.string(words) end
    if kind == "userdata" then return values.kept(values.class_of(value)) end
    if kind ~= "table" or getmetatable(value) or depth == 3 then return values.any(words) end

    local copy, keys = {}, values.sorted_keys(value)
    for _, key in ipairs(keys) do copy[key] = value[key] end
    for i, item in ipairs(value) do copy[i], keys[#keys + 1] = item, i end
    if #keys > 0 and random(3) == 1 then
        local key = pick(keys)
        copy[key] = values.near(copy[key], words, (depth or 0) + 1)
    else
        copy[#copy > 0 and #copy + 1 or pick(words)] = values.any(words)
    end
    return copy
end

return values
