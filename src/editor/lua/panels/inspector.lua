---The active actor's name, template and components.
local catalog = require("model.catalog")
local dialogs = require("dialogs")
local files = require("files")
local json = require("model.json")
local outline = require("model.outline")
local properties = require("panels.properties")
local style = require("style")
local widgets = require("panels.widgets")

local inspector = {}

local type_search = ""
local closed = {} ---@type table<string, boolean> By type.

---@param stage Stage
---@param node Node
local function show_identity(stage, node)
    UI.Row(function()
        UI.Image(node.template and "#template" or "#actor")
        if stage.live or node.locked then
            UI.Label(outline.title(node), { size = style.px(14) })
            UI.Space()
            return stage.live and UI.Label("id " .. node.id, { text_color = "muted" })
        end
        local editing = stage --[[@as EditStage]]
        local name, _, finished =
            UI.TextField(node.name, { id = "actor name", placeholder = "No name" })
        if finished then editing:rename(node, name ~= "" and name or nil) end
        if
            node.template
            and node.layers[#node.layers].name
            and widgets.icon_button("#revert", "Take the template's name")
        then
            editing:rename(node, nil)
        end
    end)
    local owner = node
    while owner.locked do
        owner = owner.parent
    end
    local template = node.locked and owner.template or node.template
    if not template then return end
    UI.Row(function()
        UI.Label(
            node.locked and "Part of the template" or "From the template",
            { text_color = "muted" }
        )
        local options = { flat = true, text_color = style.overridden, tooltip = "Open it" }
        if UI.Button(template, options) then files.open("template", template) end
    end)
end

---@param stage Stage
---@param node Node
---@param component ComponentView
---@param enabled boolean
local function set_enabled(stage, node, component, enabled)
    local change = { node = node, component = component, name = "enabled", value = enabled }
    if not stage.live and enabled == (component.inherited.enabled ~= false) then
        change.value = nil
    end
    stage:change(enabled and "Enable" or "Disable", { change })
end

---A file has no way to take away what a template gives, so that gets the two next best things.
---@param stage Stage
---@param node Node
---@param component ComponentView
local function remove(stage, node, component)
    if not component.from_template then return stage:remove_component(node, component) end
    local function disable()
        set_enabled(stage, node, component, false)
    end
    local function open_template()
        files.open("template", node.template)
    end
    dialogs.ask({
        title = component.info.name .. " cannot be removed here",
        text = (
            "It comes from the template %s, and an actor has all of its template's components. "
            .. "Disable it for this actor, or remove it from the template for all."
        ):format(node.template),
        answers = {
            { text = "Disable it here", color = "accent", run = disable },
            { text = "Open the template", run = open_template },
            { text = "Cancel" },
        },
    })
end

---@param stage Stage
---@param node Node
---@param component ComponentView
---@return boolean open
local function show_heading(stage, node, component)
    local info, open = component.info, not closed[component.info.name]
    UI.Row({ color = "title", gap = 0, padding = { 0, 0, style.px(4), 0 } }, function()
        open = UI.Header(info.name, {
            id = "heading",
            open = open,
            detail = component.key,
            width = "grow",
            icon = info.native and "#native" or "#script",
            text_color = info.error and "danger" or nil,
        })
        closed[info.name] = not open
        local enabled, toggled = UI.Toggle(
            "",
            outline.value(component, "enabled") ~= false,
            { id = "enabled", tooltip = "Enabled", disabled = node.locked }
        )
        if toggled then set_enabled(stage, node, component, enabled) end
        if widgets.icon_button("#close", "Remove", node.locked) then
            remove(stage, node, component)
        end
    end)
    return open
end

---@param stage Stage
---@param node Node
local function show_type_menu(stage, node)
    local chosen, first = nil, nil
    type_search = UI.TextField(type_search, { id = "type search", placeholder = "Search" })
    local submitted = UI.IsSubmitted()
    UI.Column({ id = "types", scroll = true, max_height = style.px(340), gap = 0 }, function()
        for _, info in ipairs(catalog.all()) do
            if widgets.matches(info.name, type_search) then
                local is_exact = info.name:lower() == type_search:lower()
                if not info.error and (not first or is_exact) then first = info end
                local options = {
                    icon = info.native and "#native" or "#script",
                    disabled = info.error ~= nil,
                    detail = info.error and "broken" or info.native and "built in" or nil,
                    tooltip = info.error,
                }
                if UI.MenuItem(info.name, options) then chosen = info end
            end
        end
    end)
    chosen = chosen or submitted and first
    if not chosen then return end
    UI.ClosePopups()
    closed[chosen.name] = nil
    stage:add_component(node, chosen.name)
end

---@param stage Stage
---@param node Node
local function show_adder(stage, node)
    if UI.Button("Add a component", { icon = "#add" }) then
        type_search = ""
        UI.OpenPopup("types")
        UI.SetFocus("type search")
    end
    local asset = UI.DropTarget("asset")
    if asset and asset.kind == "script" then stage:add_component(node, asset.name) end
    UI.Popup("types", { width = style.px(250) }, function()
        show_type_menu(stage, node)
    end)
end

---The Transform, then the others in the order in which they run.
---@param components ComponentView[]
---@return ComponentView[]
local function in_shown_order(components)
    local list = table.move(components, 1, #components, 1, {})
    for i, component in ipairs(list) do
        if component.info.name == "Transform" then
            table.insert(list, 1, table.remove(list, i))
            break
        end
    end
    return list
end

---@param stage Stage
---@param node Node
local function show_actor(stage, node)
    show_identity(stage, node)
    for _, component in ipairs(in_shown_order(stage:components(node))) do
        UI.Column({ id = json.encode(component.key), gap = style.px(3) }, function()
            if not show_heading(stage, node, component) then return end
            if component.info.error then
                UI.Label(component.info.error, { wrap = true, text_color = "danger" })
            end
            UI.Column({ disabled = node.locked, gap = style.px(3) }, function()
                properties.show(stage, node, component)
            end)
        end)
    end
    if not node.locked then show_adder(stage, node) end
end

---@param stage Stage?
function inspector.show(stage)
    local node, count = stage and stage:active(), stage and #stage:selection() or 0
    widgets.bar("inspector bar", function()
        UI.Label("Inspector")
        UI.Space()
        if count > 1 then
            UI.Label(("the last of %d selected"):format(count), { text_color = "muted" })
        end
        if stage and stage.live then
            UI.Label("live", { color = "#2d6b4f", size = style.px(11) })
        end
    end)
    if not (stage and node) then
        return widgets.hint("Select an actor, in the scene or in the list, to see its components.")
    end
    local options = {
        id = ("%p %d"):format(stage, node.id),
        scroll = true,
        height = "grow",
        padding = style.px(8),
        gap = style.px(8),
    }
    UI.Column(options, function()
        show_actor(stage, node)
    end)
end

return inspector
