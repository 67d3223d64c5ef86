-- Compares the engine's pattern functions with Lua's own. The input is a pattern, a text and a
-- replacement, with form feeds between them. Returns whether the pattern matched.
local stock, input = ...
local pattern, text, replacement = stock.match(input, "^([^\f]*)\f?([^\f]*)\f?(.*)$")

-- Each repetition multiplies the work, and nothing can stop Lua's matcher.
local _, repetitions = stock.gsub(pattern, "[-*+?]", "")
if (#text + 2.0) ^ (repetitions + 1) > 1e7 then return false end

local function walk(library, ...)
    local found = {}
    for first, second in library.gmatch(...) do
        found[#found + 1] = first .. "," .. tostring(second)
    end
    return table.concat(found, "|")
end

local function compare(call)
    local expected, seen = table.pack(pcall(call, stock)), table.pack(pcall(call, string))
    for i = 1, math.max(expected.n, seen.n) do
        assert(expected[i] == seen[i], tostring(expected[i]) .. " ~= " .. tostring(seen[i]))
    end
    return expected[1] and expected[2] ~= nil
end

local start = #replacement - 3
compare(function(library) return library.find(text, pattern, start) end)
compare(function(library) return library.find(text, pattern, start, true) end)
compare(function(library) return library.gsub(text, pattern, replacement) end)
compare(function(library) return library.gsub(text, pattern, { a = "A", [1] = false }, 3) end)
compare(function(library) return walk(library, text, pattern, start) end)
return compare(function(library) return library.match(text, pattern) end)
