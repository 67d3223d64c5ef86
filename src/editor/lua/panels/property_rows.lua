---Which of a component's properties the inspector shows, and which of them share a row.
local catalog = require("model.catalog")
local outline = require("model.outline")

---@alias PropertyRow { label: string, names: string[], parts: string[]?, is_color: boolean? }

local property_rows = {}

---The first that fits is taken.
local FAMILIES = { { "r", "g", "b", "a" }, { "r", "g", "b" }, { "x", "y" }, { "min", "max" } }

---A built-in type may offer one value both whole and in parts, as `color` and `color_r`. Only the
---form that a file uses is shown.
---@param component ComponentView
---@param name string
---@param live boolean
---@return boolean
local function is_other_form(component, name, live)
    local rules = component.info.rules
    local stem = name:match("^(.*)_[xyrgba]$")
    if outline.given(component, name) ~= nil and not live then return false end
    if stem and rules[stem] and rules[stem].kind == "custom" then
        return not live and outline.given(component, stem) ~= nil
    end
    return rules[name] ~= nil
        and rules[name].kind == "custom"
        and (rules[name .. "_x"] or rules[name .. "_r"]) ~= nil
end

---@param component ComponentView
---@param live boolean
---@return string[]
local function names_of(component, live)
    local names, seen = {}, {}
    for _, list in ipairs({ component.info.order, component.names }) do
        for _, name in ipairs(list) do
            if
                not (seen[name] or catalog.RESERVED[name] or is_other_form(component, name, live))
            then
                table.insert(names, name)
            end
            seen[name] = true
        end
    end
    return names
end

---@param name string
---@param is_free fun(name: string): boolean
---@return PropertyRow?
local function family_of(name, is_free)
    local stem, part = name:match("^(.*_)(%a+)$")
    for _, parts in ipairs(FAMILIES) do
        local names, has_it = {}, false
        for i, each in ipairs(parts) do
            names[i] = is_free((stem or "") .. each) and (stem or "") .. each or nil
            has_it = has_it or each == (part or name)
            if not names[i] then break end
        end
        if has_it and #names == #parts then
            local label = stem and stem:sub(1, -2) or table.concat(parts, ", ")
            return { label = label, names = names, parts = parts, is_color = parts[1] == "r" }
        end
    end
    return nil
end

---@param component ComponentView
---@param live boolean
---@return PropertyRow[]
function property_rows.of(component, live)
    local names, free, rows = names_of(component, live), {}, {}
    for _, name in ipairs(names) do
        free[name] = true
    end
    local function is_free_number(name)
        local rule = component.info.rules[name]
        local is_number = type(outline.value(component, name)) == "number"
        return free[name]
                and (is_number or rule ~= nil and rule.kind == "number" and outline.given(
                    component,
                    name
                ) == nil)
            or false
    end
    for _, name in ipairs(names) do
        if free[name] then
            local row = family_of(name, is_free_number) or { label = name, names = { name } }
            for _, taken in ipairs(row.names) do
                free[taken] = nil
            end
            table.insert(rows, row)
        end
    end
    return rows
end

return property_rows
