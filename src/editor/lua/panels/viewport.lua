---The middle of the window: the open files, the tools, and one of the two views.
local app = require("app")
local commands = require("commands")
local files = require("files")
local game_view = require("view.game_view")
local native = require("native")
local scene_view = require("view.scene_view")
local style = require("style")
local widgets = require("panels.widgets")
local workspace = require("model.workspace")

local viewport = {}

local function show_documents()
    local closing = nil
    for _, document in ipairs(workspace.documents) do
        local is_current = document == workspace.current
        UI.Row({ id = document.path, gap = 0, color = is_current and "field" or nil }, function()
            local text = document.name .. (document:is_dirty() and " •" or "")
            local clicked = UI.Button(text, {
                id = "open",
                icon = "#" .. document.kind,
                flat = true,
                focusable = false,
                tooltip = document.path,
                text_color = is_current and "text" or "muted",
            })
            if clicked then workspace.current = document end
            if is_current and widgets.icon_button("#close", "Close  (Ctrl+W)") then
                closing = document
            end
        end)
    end
    if closing then files.close(closing) end
end

---@param play Play
local function show_view_choice(play)
    for _, view in ipairs({ "Game", "Scene" }) do
        local options = { flat = true, focusable = false, selected = app.view == view:lower() }
        if UI.Button(view, options) then app.view = view:lower() end
    end
    local notice = play.outdated and "Files have changed: F7 replays with them"
        or "Changes last until you stop"
    UI.Label("  " .. notice, { text_color = "warning", size = style.px(11) })
end

local function show_tools()
    commands.button("move", "#move")
    commands.button("rotate", "#rotate")
    commands.button("scale", "#scale")
    UI.Space(style.px(6))
    commands.button("grid", "#grid")
    commands.button("snap", "#snap")
    app.grid_step = UI.NumberField(app.grid_step, {
        id = "grid step",
        min = 0.01,
        max = 1000,
        step = 0.01,
        width = style.px(54),
        tooltip = "The grid's step, in units",
    })
end

---@param stage Stage?
function viewport.show(stage)
    widgets.bar("tools", function()
        if app.play then
            show_view_choice(app.play)
        else
            show_documents()
        end
        UI.Space()
        if app.view == "scene" then show_tools() end
    end)
    local has_focus = false
    if not stage then
        widgets.hint(
            "Double-click a scene in the list of assets, or make one with File > New scene."
        )
    elseif app.live and app.view == "game" then
        has_focus = game_view.show(app.live)
    else
        scene_view.show(stage)
        UI.Popup("scene menu", commands.actor_menu)
    end
    if not has_focus then native.blur() end
end

return viewport
