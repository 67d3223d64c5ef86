---Reading and writing the numbers that a drag changes.
local json = require("model.json")
local outline = require("model.outline")

---A number that a component has: a property, or an entry of one that is a table.
---@class Slot
---@field component ComponentView
---@field name string
---@field entry (string|integer)?
---@field axis ("x"|"y")? For a size that goes only one way.

local slots = {}

---@param slot Slot
---@return number?
function slots.read(slot)
    local value = outline.value(slot.component, slot.name)
    if slot.entry then value = type(value) == "table" and value[slot.entry] end
    return type(value) == "number" and value or nil
end

---@param component ComponentView
---@param name string
---@param entry (string|integer)?
---@return Slot?
function slots.at(component, name, entry)
    local slot = { component = component, name = name, entry = entry }
    return slots.read(slot) and slot or nil
end

---A number as it should be written: short, and a float only if the one that it replaces is.
---@param component ComponentView
---@param number number
---@param former any
---@param name string
---@return number
function slots.tidy(component, number, former, name)
    local is_spelled = outline.given(component, name) ~= nil or not component.info.native
    if is_spelled and math.type(former) == "float" and former == former // 1 then
        return number + 0.0
    end
    return math.tointeger(number) or number
end

---Adds the change that writes a number to a slot, unless that is what it has.
---@param changes Change[]
---@param node Node
---@param slot Slot
---@param number number
---@param always boolean? Also then.
function slots.write(changes, node, slot, number, always)
    local former = slots.read(slot)
    local is_usable = math.abs(number) < 1e15
    if not is_usable or (math.abs(number - former) < 5e-5 and not always) then return end
    local value =
        slots.tidy(slot.component, tonumber(("%.4f"):format(number)), former, slot.name)
    local change = { node = node, component = slot.component, name = slot.name, value = value }
    if slot.entry then
        local last = changes[#changes]
        local follows = last and last.component == slot.component and last.name == slot.name
        local whole = follows and last.value or outline.value(slot.component, slot.name)
        change.value, change.entry = json.with(whole, slot.entry, value), slot.entry
    end
    table.insert(changes, change)
end

return slots
