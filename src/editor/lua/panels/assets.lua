---The game's files by kind, to open or to drag into the scene.
local files = require("files")
local scene_view = require("view.scene_view")
local style = require("style")
local widgets = require("panels.widgets")
local workspace = require("model.workspace")

---@alias Asset { kind: AssetKind, name: string }

local assets = {}

local GROUPS = {
    { kind = "scene", title = "Scenes", open = true, tip = "Double-click to open" },
    {
        kind = "template",
        title = "Templates",
        open = true,
        tip = "Drag into the scene, or double-click to open",
    },
    { kind = "image", title = "Images", tip = "Drag into the scene, or onto a property" },
    { kind = "script", title = "Scripts", tip = "Drag onto an actor" },
    { kind = "audio", title = "Audio", tip = "Drag onto a property" },
    { kind = "font", title = "Fonts", tip = "Drag onto a property" },
}

local search = ""
local rows = {} ---@type { group: table, name: string?, count: integer? }[]
local rows_version = nil ---@type string?
local loads = {} ---@type table<string, boolean> Whether each image can be shown.

local function list_rows()
    local version = workspace.disk_revision .. " " .. search
    if version == rows_version then return end
    rows, rows_version, loads = {}, version, {}
    for _, group in ipairs(GROUPS) do
        local heading = { group = group, count = 0 }
        for _, name in ipairs(workspace.names(group.kind)) do
            if widgets.matches(name, search) then
                if heading.count == 0 then table.insert(rows, heading) end
                heading.count = heading.count + 1
                if group.open or search ~= "" then
                    table.insert(rows, { group = group, name = name })
                end
            end
        end
    end
end

---@param asset Asset
---@return string
local function icon_of(asset)
    if asset.kind ~= "image" then return "#" .. asset.kind end
    if loads[asset.name] == nil then
        loads[asset.name] = pcall(Assets.Load, "image", asset.name)
    end
    return loads[asset.name] and asset.name or "#image"
end

---@param stage Stage?
---@param asset Asset
local function use(stage, asset)
    local node = stage and stage:active()
    if not stage then return end
    if asset.kind == "script" then
        if node and not node.locked then stage:add_component(node, asset.name) end
    elseif stage:place(asset.kind, asset.name) then
        scene_view.settle_new_actor(stage)
    end
end

---@param stage Stage?
---@param asset Asset
---@param tip string
local function show_asset(stage, asset, tip)
    local opens = asset.kind == "scene" or asset.kind == "template"
    local current = workspace.current
    UI.Selectable(asset.name, {
        id = asset.kind .. " " .. asset.name,
        depth = 1,
        icon = icon_of(asset),
        tooltip = tip,
        selected = current ~= nil and current.kind == asset.kind and current.name == asset.name,
    })
    local activated, used = UI.IsDoubleClicked(), false
    UI.DragSource("asset", asset, { label = asset.name })
    if opens or asset.kind == "image" or asset.kind == "script" then
        UI.ContextMenu(function()
            if opens and UI.MenuItem("Open") then activated = true end
            if asset.kind == "scene" then return end
            used = UI.MenuItem(
                asset.kind == "script" and "Add to the selected actor" or "Place in the scene"
            )
        end)
    end
    if activated and opens then files.open(asset.kind, asset.name) end
    if used or (activated and not opens) then use(stage, asset) end
end

---@param stage Stage?
function assets.show(stage)
    widgets.bar("asset bar", function()
        UI.Label("Assets ")
        search = UI.TextField(search, { id = "asset search", placeholder = "Search" })
    end)
    list_rows()
    local shown = rows
    UI.List(#shown, { id = "asset rows", padding = style.px(4), gap = 0 }, function(i)
        local row, group = shown[i], shown[i].group
        if row.name then
            return show_asset(stage, { kind = group.kind, name = row.name }, group.tip)
        end
        local was_open = group.open or search ~= ""
        local clicked, open = UI.TreeNode(
            group.title,
            { open = was_open, detail = tostring(row.count), text_color = "muted" }
        )
        if search == "" and (clicked or open ~= was_open) then
            group.open, rows_version = not was_open, nil
        end
    end)
end

return assets
