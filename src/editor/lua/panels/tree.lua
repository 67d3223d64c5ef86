---The stage's actors, under their parents.
local app = require("app")
local commands = require("commands")
local keys = require("keys")
local outline = require("model.outline")
local scene_view = require("view.scene_view")
local style = require("style")
local widgets = require("panels.widgets")

---@alias TreeRow { node: Node, depth: integer, is_match: boolean }

local tree = {}

local search, fold_count = "", 0
local rows, rows_of, rows_version = {}, nil, "" ---@type TreeRow[], Node[]?, string

---A template's own children start folded away.
---@param stage Stage
---@param node Node
---@return boolean
local function is_folded(stage, node)
    if stage.folded[node.id] ~= nil then return stage.folded[node.id] end
    return #node.children > 0 and node.children[#node.children].locked == true
end

---A search looks at the name, the template and, in a document, the types of the components.
---@param stage Stage
---@param node Node
---@return boolean
local function is_match(stage, node)
    local words = { node.name, node.template or "" }
    for _, component in ipairs(stage.live and {} or stage:components(node)) do
        table.insert(words, component.info.name)
    end
    return widgets.matches(table.concat(words, " "), search)
end

---@param stage Stage
---@return table<Node, boolean> wanted True for a match, and false for what leads to one.
local function find_matches(stage)
    local wanted = {}
    for _, node in ipairs(stage:nodes()) do
        if is_match(stage, node) then
            wanted[node] = true
            local above = node.parent
            while above and wanted[above] == nil do
                wanted[above], above = false, above.parent
            end
        end
    end
    return wanted
end

---@param stage Stage
local function list_rows(stage)
    local nodes, version = stage:nodes(), fold_count .. " " .. search
    if nodes == rows_of and version == rows_version then return end
    rows, rows_of, rows_version = {}, nodes, version
    local wanted, waiting = search:find("%S") and find_matches(stage), {}
    local function push(list, depth)
        for i = #list, 1, -1 do
            local node = list[i]
            if (depth > 0 or not node.parent) and (not wanted or wanted[node] ~= nil) then
                table.insert(
                    waiting,
                    { node = node, depth = depth, is_match = not wanted or wanted[node] }
                )
            end
        end
    end
    push(nodes, 0)
    while #waiting > 0 do
        local row = table.remove(waiting)
        table.insert(rows, row)
        if wanted or not is_folded(stage, row.node) then push(row.node.children, row.depth + 1) end
    end
end

---@param stage Stage
local function reveal(stage)
    local node = app.reveal and stage:node(app.reveal)
    app.reveal = nil
    if not node then return end
    local above = node.parent
    while above do
        stage.folded[above.id], above = false, above.parent
    end
    fold_count = fold_count + 1
    list_rows(stage)
    for i, row in ipairs(rows) do
        if row.node == node then UI.ScrollTo("actor rows", i) end
    end
end

---@param stage Stage
---@param index integer
local function click(stage, index)
    local active = stage:active()
    if not (keys.shift() and active) then
        return stage:select({ rows[index].node }, keys.control() and "toggle" or nil)
    end
    local from, range = index, {}
    for i, row in ipairs(rows) do
        if row.node == active then from = i end
    end
    for i = index, from, from < index and -1 or 1 do
        table.insert(range, rows[i].node)
    end
    stage:select(range)
end

---@param stage Stage
---@param node Node? Nil for the room under the rows.
---@return function? drop To be done once the rows have been declared.
local function take_drops(stage, node)
    local id, where = UI.DropTarget("actors", { between = node ~= nil })
    if id then
        local moved = stage:selected_ids()[id] and stage:editable() or { stage:node(id) }
        return function()
            stage:move(moved, node, where)
        end
    end
    local asset = UI.DropTarget("asset")
    if not asset then return nil end
    if asset.kind ~= "script" then
        return function()
            stage:place(asset.kind, asset.name, node)
        end
    end
    return node and function()
        stage:give_script(node, asset.name)
    end
end

---@param stage Stage
---@param index integer
---@param selected table<integer, true>
---@return function? drop
local function show_row(stage, index, selected)
    local row = rows[index]
    local node, was_open = row.node, search:find("%S") ~= nil or not is_folded(stage, row.node)
    local clicked, open = UI.TreeNode(outline.title(node), {
        id = node.id,
        depth = math.min(row.depth, 12),
        open = was_open,
        leaf = #node.children == 0,
        selected = selected[node.id] == true,
        select_on_focus = true,
        icon = node.template and "#template" or "#actor",
        detail = stage.live and "#" .. node.id or node.template,
        text_color = (node.locked or not row.is_match) and "muted" or nil,
    })
    if open ~= was_open and #node.children > 0 then
        stage.folded[node.id], fold_count = not open, fold_count + 1
    end
    if clicked then click(stage, index) end
    if UI.IsDoubleClicked() then scene_view.frame_selection() end
    if UI.IsRightClicked() then
        if not selected[node.id] then stage:select({ node }) end
        UI.OpenPopup("actor menu")
    end
    if node.locked then return nil end
    UI.DragSource("actors", node.id, { label = outline.title(node) })
    return take_drops(stage, node)
end

---@param stage Stage?
function tree.show(stage)
    widgets.bar("actor bar", function()
        UI.Label("Actors ")
        search = UI.TextField(search, { id = "actor search", placeholder = "Search" })
        if stage and UI.IsSubmitted() then
            list_rows(stage)
            for i = #rows, 1, -1 do
                if rows[i].is_match then stage:select({ rows[i].node }) end
            end
        end
        commands.button("new_actor", "#add")
    end)
    if not stage then return widgets.hint("No scene is open.") end
    reveal(stage)
    list_rows(stage)
    local selected, drop = stage:selected_ids(), nil
    UI.List(#rows + 1, { id = "actor rows", padding = style.px(4), gap = 0 }, function(i)
        if rows[i] then
            drop = show_row(stage, i, selected) or drop
        else
            UI.Label(
                #rows > 0 and "" or search ~= "" and "  Nothing matches." or "  No actors yet.",
                { width = "grow", height = "grow", text_color = "muted" }
            )
        end
    end)
    drop = drop or take_drops(stage, nil)
    UI.Popup("actor menu", commands.actor_menu)
    if drop then drop() end
end

return tree
