---A component's properties in the inspector, each marked by where its value comes from.
local app = require("app")
local dialogs = require("dialogs")
local json = require("model.json")
local native = require("native")
local outline = require("model.outline")
local placement = require("model.placement")
local property_rows = require("panels.property_rows")
local style = require("style")
local widgets = require("panels.widgets")

---What a field edits.
---@alias Subject { stage: Stage, node: Node, component: ComponentView }

local properties = {}

local drag_step = nil ---@type { name: string, step: number, former: number }?
---@type table<ComponentView, PropertyRow[]>
local rows_of = setmetatable({}, { __mode = "k" })

---@param subject Subject
---@param name string
---@param value any
---@param tag string?
local function set(subject, name, value, tag)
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
        set(
            subject,
            name,
            placement.tidy(component, wanted, drag_step.former, name),
            "field " .. name
        )
    end
    if
        finished
        or (
            drag_step
            and drag_step.name == name
            and not changed
            and not Input.GetMouseButton(1)
            and not UI.IsTyping()
        )
    then
        drag_step = nil
        subject.stage:end_gesture()
    end
end

---A value as typed: JSON, or else a string. Nothing at all is nil.
---@param text string
---@return any value
---@return string? problem
local function read_typed(text)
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
    local wanted, problem = read_typed(typed)
    if problem then
        return app.say(name .. " is as it was: " .. problem:gsub("^[:%d]*%s*", ""), "danger")
    end
    set(subject, name, wanted)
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
    if changed then set(subject, name, choices[chosen]) end
end

---@param subject Subject
---@param name string
---@param part string? Its letter in a row of several.
local function show_field(subject, name, part)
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
        if changed then set(subject, name, wanted) end
        UI.Space()
    elseif type(value) == "string" and not value:find("\n") then
        local wanted, _, finished = UI.TextField(value, options)
        local asset = UI.DropTarget("asset")
        if asset or finished then set(subject, name, asset and asset.name or wanted) end
    else
        json_field(subject, name, options)
    end
end

---@param component ComponentView
---@param row PropertyRow
---@param source table<string, any>
---@return string
local function spell_row(component, row, source)
    local texts = {}
    for i, name in ipairs(row.names) do
        local value = source[name]
        if value == nil then value = component.info.defaults[name] end
        texts[i] = value == nil and "not set" or json.encode(value):sub(1, 80)
    end
    return table.concat(texts, ", ")
end

---@param subject Subject
---@param row PropertyRow
---@return boolean is_own
---@return string color
---@return string tooltip
local function origin_of(subject, row)
    local component, is_own, is_inherited = subject.component, false, false
    if subject.stage.live then return false, "text", row.label end
    for _, name in ipairs(row.names) do
        is_own = is_own or component.own[name] ~= nil
        is_inherited = is_inherited or component.inherited[name] ~= nil
    end
    local under = spell_row(component, row, component.inherited)
    if is_own and component.from_template then
        return true, style.overridden, ("%s overrides the template's %s"):format(row.label, under)
    end
    if is_own then
        return true, "text", ("%s is set here. The default is %s"):format(row.label, under)
    end
    return false,
        "muted",
        row.label .. (is_inherited and " comes from the template" or " has its default")
end

---@param subject Subject
---@param row PropertyRow
local function revert(subject, row)
    local changes = {}
    for _, name in ipairs(row.names) do
        if subject.component.own[name] ~= nil then
            table.insert(
                changes,
                { node = subject.node, component = subject.component, name = name }
            )
        end
    end
    subject.stage:change("Revert " .. row.label, changes)
end

---@param component ComponentView
---@param row PropertyRow
local function show_swatch(component, row)
    local color = {}
    for i = 1, 3 do
        color[i] = outline.value(component, row.names[i]) or 255
    end
    UI.Column(
        { width = style.px(8), height = style.px(20), color = color, radius = style.px(2) },
        function() end
    )
end

---@param subject Subject
---@param row PropertyRow
local function show_row(subject, row)
    local px = style.px
    local is_own, color, tooltip = origin_of(subject, row)
    local mark = color == style.overridden and color or nil
    UI.Column({ width = px(2), height = px(20), color = mark, radius = 0 }, function() end)
    UI.Label(
        row.label,
        { width = row.is_color and "20%" or "36%", text_color = color, tooltip = tooltip }
    )
    if row.is_color then show_swatch(subject.component, row) end
    for i, name in ipairs(row.names) do
        show_field(subject, name, row.parts and row.parts[i])
    end
    if subject.stage.live then return end
    if not is_own then return UI.Space(px(20)) end
    local tip = subject.component.from_template and "Go back to the template's value"
        or "Go back to the default"
    if widgets.icon_button("#revert", tip) then revert(subject, row) end
end

---For a script that reads a field for which it has no default.
---@param subject Subject
local function ask_for_property(subject)
    local name, text = "", ""
    local function add()
        local value, problem = read_typed(text)
        name = name:match("^%s*(.-)%s*$")
        if name == "" or value == nil then
            return app.say(problem or "A property needs a name and a value.", "warning")
        end
        set(subject, name, value)
    end
    dialogs.ask({
        title = "Add a property to " .. subject.component.info.name,
        answers = { { text = "Add", color = "accent", run = add }, { text = "Cancel" } },
        body = function()
            name = UI.TextField(name, { id = "property name", label = "Name" })
            text =
                UI.TextField(text, { label = "Value", placeholder = '3, true, "text" or [1, 2]' })
            return UI.IsSubmitted()
        end,
    })
    UI.SetFocus("property name")
end

---@param stage Stage
---@param node Node
---@param component ComponentView
function properties.show(stage, node, component)
    local subject = { stage = stage, node = node, component = component }
    rows_of[component] = rows_of[component] or property_rows.of(component, stage.live)
    for _, row in ipairs(rows_of[component]) do
        UI.Row({ id = row.names[1], gap = style.px(3) }, function()
            show_row(subject, row)
        end)
    end
    if component.info.native or node.locked then return end
    local options = {
        flat = true,
        text_color = "muted",
        size = style.px(11),
        height = style.px(18),
        align = "left",
    }
    if UI.Button("+ property", options) then ask_for_property(subject) end
end

return properties
