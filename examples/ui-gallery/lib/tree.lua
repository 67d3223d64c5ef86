-- The tree of things: nodes, a context menu, and drag and drop.
local model = require("lib.model")

---@type fun()? A change to the tree, which waits until it has been walked.
local pending

---@param thing Thing
local function row_menu(thing)
    model.selected = thing
    if UI.MenuItem("Rename") then UI.SetFocus("name") end
    if UI.MenuItem("Visible", { checked = thing.visible }) then
        thing.visible = not thing.visible
    end
    UI.Separator()
    if UI.MenuItem("Delete…", { detail = "Del" }) then model.doomed = thing end
end

---@param thing Thing
---@param depth integer
local function node(thing, depth)
    local clicked, open = UI.TreeNode(thing.name, {
        depth = depth,
        leaf = not thing.children,
        default_open = true,
        icon = thing.children and "folder" or model.SHAPES[thing.shape],
        selected = thing == model.selected,
        select_on_focus = true,
        text_color = not thing.visible and "muted" or nil,
    })
    if clicked then model.selected = thing end
    if UI.IsDoubleClicked() then UI.SetFocus("name") end
    UI.DragSource("thing", thing)
    local places = { inside = thing.children ~= nil, between = true }
    local dropped, where = UI.DropTarget("thing", places)
    if dropped then pending = function() model.move(dropped, thing, where) end end
    UI.ContextMenu(function() row_menu(thing) end)
    for _, child in ipairs(open and thing.children or {}) do node(child, depth + 1) end
end

---@param group Thing
---@param search string
local function matches(group, search)
    for _, thing in ipairs(group.children) do
        if thing.children then
            matches(thing, search)
        elseif thing.name:lower():find(search:lower(), 1, true) then
            node(thing, 0)
        end
    end
end

local search = ""

return function()
    search = UI.TextField(search, { placeholder = "Search" })
    UI.Column({ height = "grow", scroll = true, gap = 0 }, function()
        if search ~= "" then return matches(model.root, search) end
        for _, thing in ipairs(model.root.children) do node(thing, 0) end
    end)
    if pending then pending() end
    pending = nil
end
