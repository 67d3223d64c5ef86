---JSON values as `native.json_parse` gives them, and their text.
---
---An object's items are its keys, in the file's order, and its null members are left out. The
---metatable tells an object from an array, and a null item from both.
local native = require("native")

local json = {}

local OBJECT = getmetatable(native.json_parse("{}"))
local ARRAY = getmetatable(native.json_parse("[]"))

---@param value any
---@return boolean
function json.is_object(value)
    return getmetatable(value) == OBJECT
end

---@param value any
---@return boolean
function json.is_array(value)
    return getmetatable(value) == ARRAY
end

---What stands for a live value that JSON cannot hold.
---@param value any
---@return string? description
function json.opaque(value)
    return json.is_object(value) and #value == 1 and value["$"] or nil
end

---Whether there is no such stand-in anywhere in a value.
---@param value any
---@return boolean
function json.is_plain(value)
    if type(value) ~= "table" then return true end
    if json.opaque(value) then return false end
    for _, item in ipairs(value) do
        if json.is_object(value) then item = value[item] end
        if not json.is_plain(item) then return false end
    end
    return true
end

---A copy of an object or an array with one entry changed.
---@param value table
---@param key string|integer
---@param entry any
---@return table
function json.with(value, key, entry)
    local copy = setmetatable({}, getmetatable(value))
    for k, v in pairs(value) do
        copy[k] = v
    end
    copy[key] = entry
    return copy
end

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\t"] = "\\t" }

---@param text string
---@return string
local function quote(text)
    return '"'
        .. text:gsub('[%c"\\]', function(c)
            return ESCAPES[c] or ("\\u%04x"):format(c:byte())
        end)
        .. '"'
end

---A float keeps its point, since scripts can tell 3.0 from 3.
---@param number number
---@return string
local function spell_number(number)
    if math.type(number) == "integer" then return ("%d"):format(number) end
    if math.abs(number) == math.huge then return number > 0 and "1e999" or "-1e999" end
    local text = ("%.14g"):format(number == 0 and 0 or number)
    return text:find("[.e]") and text or text .. ".0"
end

---On one line.
---@param value any
---@return string
function json.encode(value)
    if type(value) == "string" then return quote(value) end
    if type(value) == "number" then return spell_number(value) end
    if type(value) == "boolean" then return tostring(value) end
    local is_object, parts = json.is_object(value), {}
    if not is_object and not json.is_array(value) then return "null" end
    if json.opaque(value) then
        return json.opaque(value) --[[@as string]]
    end
    for i, item in ipairs(value) do
        parts[i] = is_object and quote(item) .. ": " .. json.encode(value[item])
            or json.encode(item)
    end
    if not is_object then return "[" .. table.concat(parts, ", ") .. "]" end
    return #parts == 0 and "{}" or "{ " .. table.concat(parts, ", ") .. " }"
end

---As Lua source that makes the same value.
---@param value any
---@return string
function json.to_lua(value)
    if type(value) == "string" then return (("%q"):format(value):gsub("\\\n", "\\n")) end
    if type(value) == "number" or type(value) == "boolean" then return json.encode(value) end
    local is_object, parts = json.is_object(value), {}
    if not is_object and not json.is_array(value) then return "nil" end
    for i, item in ipairs(value) do
        parts[i] = is_object and ("[%s] = %s"):format(json.to_lua(item), json.to_lua(value[item]))
            or json.to_lua(item)
    end
    return "{ " .. table.concat(parts, ", ") .. " }"
end

---A path that goes on from another.
---@param path JsonPath
---@param ... string|integer
---@return JsonPath
function json.path(path, ...)
    local longer = table.move(path, 1, #path, 1, {})
    for _, step in ipairs({ ... }) do
        longer[#longer + 1] = step
    end
    return longer
end

---@param path JsonPath
---@return JsonPath
function json.parent(path)
    return table.move(path, 1, #path - 1, 1, {})
end

return json
