---The game's component types, with their defaults as they are before any scene has run.
local json = require("model.json")
local native = require("native")
local workspace = require("model.workspace")

---What a native property accepts.
---@class Rule
---@field name string
---@field kind "number"|"integer"|"boolean"|"choice"|"custom"
---@field min number?
---@field max number?
---@field choices string[]?

---@class TypeInfo
---@field name string
---@field native boolean?
---@field error string? Why it cannot be used.
---@field defaults table<string, any>
---@field order string[] The names of its properties, as its author listed them.
---@field rules table<string, Rule>
---@field aliases table<string, string>

local catalog = {}

local EMPTY_SCENE = "(no scene)"

---@type TypeInfo[], table<string, TypeInfo>, integer?
local all, by_name, read_at = {}, {}, nil

---Fields that the engine sets, or that the inspector shows in its own way.
catalog.RESERVED = { type = true, key = true, actor = true, enabled = true }

---@param entry table
---@return string[]
local function script_order(entry)
    local source, order, places = native.read_file(entry.path) or "", {}, {}
    for _, name in ipairs(entry.defaults) do
        table.insert(order, name)
        places[name] = source:find("%f[%w_]" .. name:gsub("%p", "%%%0") .. "%s*=") or math.huge
    end
    table.sort(order, function(a, b)
        if places[a] ~= places[b] then return places[a] < places[b] end
        return a < b
    end)
    return order
end

---@param entry table As `Session.types` gives it.
---@return TypeInfo
local function info_of(entry)
    local info = {
        name = entry.name,
        native = entry.native,
        error = entry.error,
        defaults = {},
        order = entry.path and script_order(entry) or {},
        rules = {},
        aliases = {},
    }
    for _, name in ipairs(entry.defaults or {}) do
        info.defaults[name] = entry.defaults[name]
    end
    for _, name in ipairs(entry.aliases or {}) do
        info.aliases[name] = entry.aliases[name]
    end
    for _, rule in ipairs(entry.rules or {}) do
        info.rules[rule.name] = rule
        table.insert(info.order, rule.name)
    end
    return info
end

local function refresh()
    if read_at == workspace.disk_revision then return end
    all, by_name, read_at = {}, {}, workspace.disk_revision
    local session =
        native.open_session("preview", { ["scenes/" .. EMPTY_SCENE .. ".scene"] = "{}" })
    if not session then return end
    session:start(EMPTY_SCENE)
    for _, entry in ipairs(session:types() or {}) do
        if json.is_object(entry) and not by_name[entry.name] then
            local info = info_of(entry)
            table.insert(all, info)
            by_name[entry.name] = info
            by_name[entry.name:lower()] = by_name[entry.name:lower()] or info
        end
    end
    session:close()
end

---The game's own first, then the built-in ones.
---@return TypeInfo[]
function catalog.all()
    refresh()
    return all
end

---An unknown type gets an entry that says so.
---@param name string
---@return TypeInfo
function catalog.find(name)
    refresh()
    return by_name[name]
        or by_name[name:lower():gsub("%.lua$", "")]
        or info_of({ name = name, error = "The game has no such type." })
end

return catalog
