---A component's properties in the inspector, each marked by where its value comes from.
local app = require("app")
local dialogs = require("dialogs")
local fields = require("panels.fields")
local json = require("model.json")
local outline = require("model.outline")
local property_rows = require("panels.property_rows")
local style = require("style")
local widgets = require("panels.widgets")

local properties = {}

---@type table<ComponentView, PropertyRow[]>
local rows_of = setmetatable({}, { __mode = "k" })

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
---@return (number[]|string)? color Nil if the row is not one.
local function color_of(component, row)
    if not row.is_color then
        local value = outline.value(component, row.names[1])
        return type(value) == "string" and value:match("^(#%x%x%x%x%x%x)%x?%x?$") or nil
    end
    local color = {}
    for i = 1, 3 do
        color[i] = outline.value(component, row.names[i]) or 255
    end
    return color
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
    local swatch = color_of(subject.component, row)
    if swatch then
        local look = { width = px(8), height = px(20), color = swatch, radius = px(2) }
        UI.Column(look, function() end)
    end
    for i, name in ipairs(row.names) do
        fields.show(subject, name, row.parts and row.parts[i])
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
        local value, problem = fields.read_typed(text)
        name = name:match("^%s*(.-)%s*$")
        if name == "" or value == nil then
            return app.say(problem or "A property needs a name and a value.", "warning")
        end
        fields.set(subject, name, value)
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
