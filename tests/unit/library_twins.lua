-- Run by test_library_twins.c, which passes fresh copies of three of Lua's own libraries.
local own_string, own_table, own_coroutine, part = ...
local parts = {}
math.randomseed(1)

local function show(...)
    local values = table.pack(...)
    for i = 1, values.n do
        local kind = math.type(values[i]) or type(values[i])
        values[i] = kind .. ":" .. (kind == "table" and "" or tostring(values[i]))
    end
    -- Lua names a function by where it finds it, and blames table.remove's position on either
    -- argument, depending on its version.
    local text = own_string.gsub(table.concat(values, " "), " to '[%w.?]+'", "")
    return (own_string.gsub(text, "#%d %(position", "(position"))
end

local function compare(own, ours, try, ...)
    local expected, seen = show(pcall(try, own, ...)), show(pcall(try, ours, ...))
    if expected ~= seen then
        error(("with %s\nexpected %s\nbut got  %s"):format(show(...), expected, seen))
    end
end

local function pick(choices)
    return choices[math.random(#choices)]
end

local function join(choices, most)
    local text = ""
    for _ = 1, math.random(0, most) do text = text .. pick(choices) end
    return text
end

local function call(library, name, ...)
    return library[name](...)
end

local function walk(library, ...)
    local step, steps = library.gmatch(...), {}
    repeat steps[#steps + 1] = show(step()) until steps[#steps] == ""
    return table.concat(steps, "|"), step()
end

function parts.patterns()
    local letters = { "a", "a", "a", "b", "b", "B", "1", " ", "(", ")", "]", "-", "%", "\0" }
    local pieces = {
        "a", "a", "b", ".", ".", "*", "*", "+", "-", "?", "(", ")", "(a*)", "(.)", "(.-)", "()",
        "^", "$", "[", "]", "[^", "[ab]", "[^a]", "[a-b]", "[]]", "[%a-]", "%", "%a", "%S", "%d",
        "%z", "%%", "%]", "%1", "%2", "%0", "%b()", "%baa", "%b", "%f[%w]", "%f[^a]", "%f", "\0",
    }
    local templates = { "x", "%0", "%1", "%2", "%%", "%", "%y" }
    local others = { 7, { a = "A", b = false, [1] = 1.5, [" "] = {} }, show, function() end, true }
    local places = { 1, 1, 1, 0, 2, 5, 9, -1, -3, -20, math.maxinteger, math.mininteger }
    for _ = 1, 15000 do
        local text, pattern, place = join(letters, 8), join(pieces, 5), pick(places)
        compare(own_string, string, call, "find", text, pattern, place, math.random(8) == 1)
        compare(own_string, string, call, "match", text, pattern, place)
        compare(own_string, string, walk, text, pattern, place)
        compare(own_string, string, call, "gsub", text, pattern, join(templates, 2))
        compare(own_string, string, call, "gsub", text, pattern, pick(others), pick(places))
    end

    local every_byte = ""
    for code = 0, 255 do every_byte = every_byte .. string.char(code) end
    for code = 0, 255 do
        compare(own_string, string, call, "gsub", every_byte, "%" .. string.char(code), "")
        compare(own_string, string, call, "gsub", every_byte, "[^%" .. string.char(code) .. "]", "")
    end
    for _, count in ipairs({ 31, 32, 33, 198, 199, 200, 201 }) do
        for _, piece in ipairs({ "(a)", "a?", "a-", "b*", "()" }) do
            compare(own_string, string, call, "match", ("a"):rep(300), piece:rep(count))
        end
    end
    local odd_calls = { {}, { "a" }, { 121, 2, 1 }, { "", 3 }, { "", 3, "-" }, { "", "", {} } }
    for _, name in ipairs({ "find", "match", "gsub", "rep" }) do
        for _, odd in ipairs(odd_calls) do
            compare(own_string, string, call, name, table.unpack(odd))
        end
    end
end

-- Runs a function on a table that logs what is done to it.
local function spy(library, name, length, ...)
    local log = {}
    local watched = setmetatable({}, {
        __len = function() return length end,
        __index = function(_, key) log[#log + 1] = "get " .. key return key end,
        __newindex = function(_, key, value) log[#log + 1] = "set " .. show(key, value) end,
    })
    return show(pcall(library[name], watched, ...)), table.concat(log, ", ")
end

function parts.tables()
    local top, bottom = math.maxinteger, math.mininteger
    for length = -1, 4 do
        compare(own_table, table, spy, "insert", length)
        compare(own_table, table, spy, "insert", length, "new")
        compare(own_table, table, spy, "insert", length, 1, 2, 3)
        compare(own_table, table, spy, "remove", length)
        for place = -2, 6 do
            compare(own_table, table, spy, "insert", length, place, "new")
            if length >= 0 then compare(own_table, table, spy, "remove", length, place) end
            for to = -2, 6 do
                compare(own_table, table, spy, "move", 0, place, length, to)
                compare(own_table, table, spy, "move", 0, place, length, to, {})
            end
        end
    end
    for _, range in ipairs({
        { 0, top, 1 }, { bottom, -1, 1 }, { bottom, top, 1 }, { 1, 2, top }, { 1, 2, top - 1 },
        { top - 1, top, bottom }, { bottom, bottom + 1, 1 }, { 1, 2, 3, "text" }, { 1, 2.5, 3 },
    }) do
        compare(own_table, table, spy, "move", 0, table.unpack(range))
    end
    compare(own_table, table, spy, "insert", top, "new")
    compare(own_table, table, spy, "remove", top, top - 1)
    for _, name in ipairs({ "insert", "remove", "move" }) do
        compare(own_table, table, call, name, nil, 1, 1, 1)
        compare(own_table, table, call, name, "text", 1, 1, 1, {})
    end
end

local function closer(fn)
    return setmetatable({}, { __close = fn })
end

function parts.coroutines()
    local bodies = {
        function(_, ...) return ... end,
        function(co, ...) return co.yield(co.yield(...)) end,
        function() error("placed") end,
        function() error({}) end,
        function(co) return co.resume((co.running())) end,
        function(co) return pcall(co.close, (co.running())) end,
        function(co) return pcall(co.wrap(co.close), (co.running())) end,
        function(co) local _ <close> = closer(function() error("last") end) co.yield() error(1) end,
        function(co) local _ <close> = closer(function() end) co.yield() end,
    }
    for _, body in ipairs(bodies) do
        for turns = 0, 4 do
            compare(own_coroutine, coroutine, function(co)
                local thread, wrapped, log = co.create(body), co.wrap(body), {}
                for _ = 1, turns do
                    log[#log + 1] = show(co.resume(thread, co, nil, 2))
                    log[#log + 1] = show(pcall(function() return show(wrapped(co, nil, 2)) end))
                end
                log[#log + 1] = show(co.close(thread, 1))
                return table.concat(log, "|"), co.status(thread), co.close(thread)
            end)
        end
    end
    for _, name in ipairs({ "resume", "wrap", "close" }) do
        compare(own_coroutine, coroutine, call, name)
        compare(own_coroutine, coroutine, call, name, 1)
    end
end

parts[part]()
