---The widget that edits one property, chosen by its rule or its value.
local app = require("app")
local json = require("model.json")
local native = require("native")
local outline = require("model.outline")
local slots = require("model.slots")

---What a field edits.
---@alias Subject { stage: Stage, node: Node, component: ComponentView }

local fields = {}

local drag_step = nil ---@type { name: string, step: number, former: number }?

---@param subject Subject
---@param name string
---@param value any
---@param tag string?
function fields.set(subject, name, value, tag)
    local change =
        { node = subject.node, component = subject.component, name = name, value = value }
    subject.stage:change("Set " .. name, { change }, tag)
end

---What a pixel of dragging is worth, going by the name and the size of a number.
---@param name string
---@param value number
---@return number
local function step_for(name, value)
    if drag_step and drag_step.name == name then return drag_step.step end
    local word = "_" .. name:lower() .. "_"
    if
        math.abs(value) >= 40
        or word:find("rotation")
        or word:find("angle")
        or word:find("_[rgba]_")
    then
        return 1
    end
    local is_length = word:find("_[xy]_")
        or word:find("scale")
        or word:find("_width")
        or word:find("_height")
    if math.type(value) == "integer" and value ~= 0 and not is_length then return 1 end
    return value ~= 0 and math.abs(value) < 0.1 and not is_length and 0.001 or 0.01
end

---@param subject Subject
---@param name string
---@param options table
local function number_field(subject, name, options)
    local component = subject.component
    local value, rule = outline.value(component, name), component.info.rules[name] or {}
    options.integer, options.min, options.max = rule.kind == "integer", rule.min, rule.max
    options.step = options.integer and 1 or step_for(name, value)
    local wanted, changed, finished = UI.NumberField(value, options)
    if changed then
        drag_step = drag_step or { name = name, step = options.step, former = value }
        local tidy = slots.tidy(component, wanted, drag_step.former, name)
        fields.set(subject, name, tidy, "field " .. name)
    end
    local is_held = changed or Input.GetMouseButton(1) or UI.IsTyping()
    if finished or (drag_step and drag_step.name == name and not is_held) then
        drag_step = nil
        subject.stage:end_gesture()
    end
end

---A value as typed: JSON, or else a string. Nothing at all is nil.
---@param text string
---@return any value
---@return string? problem
function fields.read_typed(text)
    if not text:find("%S") then return nil end
    local value, problem = native.json_parse(text)
    if not problem or text:find('^%s*[%[{"]') then return value, problem end
    return text
end

---For a table, and for a property that has no value yet.
---@param subject Subject
---@param name string
---@param options table
local function json_field(subject, name, options)
    local value = outline.value(subject.component, name)
    local text = value ~= nil and json.encode(value) or ""
    if not json.is_plain(value) or #text > 20000 then
        local label = { width = "grow", text_color = "muted", tooltip = text:sub(1, 300) }
        return UI.Label(text:sub(1, 200), label)
    end
    options.placeholder = "not set"
    local typed, _, finished = UI.TextField(text, options)
    if not finished then return end
    local wanted, problem = fields.read_typed(typed)
    if problem then
        return app.say(name .. " is as it was: " .. problem:gsub("^[:%d]*%s*", ""), "danger")
    end
    fields.set(subject, name, wanted)
end

---@param subject Subject
---@param name string
---@param choices string[]
local function choice_field(subject, name, choices)
    local value, index = tostring(outline.value(subject.component, name)):lower(), nil
    for i, choice in ipairs(choices) do
        if choice == value then index = i end
    end
    local chosen, changed =
        UI.Dropdown(index, choices, { id = name, width = "grow", placeholder = value })
    if changed then fields.set(subject, name, choices[chosen]) end
end

---@param subject Subject
---@param name string
---@param part string? Its letter in a row of several.
function fields.show(subject, name, part)
    local component = subject.component
    local value, rule = outline.value(component, name), component.info.rules[name]
    local options = { id = name, width = "grow", min_width = 0 }
    if component.own[name] == nil then options.text_color = "muted" end
    if part and #part > 0 then options.tooltip = name end
    if rule and rule.choices then
        choice_field(subject, name, rule.choices)
    elseif type(value) == "number" and math.abs(value) < 1e15 then
        number_field(subject, name, options)
    elseif type(value) == "boolean" then
        local wanted, changed = UI.Toggle("", value, { id = name })
        if changed then fields.set(subject, name, wanted) end
        UI.Space()
    elseif type(value) == "string" and not value:find("\n") then
        local wanted, _, finished = UI.TextField(value, options)
        local asset = UI.DropTarget("asset")
        if asset or finished then fields.set(subject, name, asset and asset.name or wanted) end
    else
        json_field(subject, name, options)
    end
end

return fields
