---Where the panels are, with the menus above them and the status bar below.
local app = require("app")
local assets = require("panels.assets")
local commands = require("commands")
local console = require("panels.console")
local inspector = require("panels.inspector")
local native = require("native")
local scene_view = require("view.scene_view")
local style = require("style")
local timeline = require("panels.timeline")
local tree = require("panels.tree")
local viewport = require("panels.viewport")
local widgets = require("panels.widgets")

local layout = {}

local MENUS = {
    { "File", { "new_scene", "new_template", "-", "save", "save_all", "close", "-", "quit" } },
    {
        "Edit",
        {
            "undo",
            "redo",
            "-",
            "cut",
            "copy",
            "paste",
            "duplicate",
            "delete",
            "rename",
            "-",
            "new_actor",
            "new_child",
            "make_template",
            "-",
            "select_all",
            "find",
        },
    },
    {
        "View",
        {
            "move",
            "rotate",
            "scale",
            "-",
            "grid",
            "snap",
            "colliders",
            "lights",
            "screen_layers",
            "-",
            "frame_selection",
            "frame_camera",
            "-",
            "larger",
            "smaller",
            "usual_size",
            "-",
            "prompt",
        },
    },
    {
        "Play",
        { "play", "play_from_start", "step", "step_back", "stop", "-", "replay", "save_test" },
    },
}

local HINTS = {
    scene = "Drag to move  ·  Shift adds to the selection  ·  Ctrl snaps  ·  "
        .. "Right-drag pans  ·  Wheel zooms",
    game = "F5 pauses  ·  F6 steps  ·  F7 replays with new code  ·  F8 stops",
}

---In points.
local sizes = { left = 250, right = 320, assets = 300, console = 150 }

---@param name string
---@param most number Pixels.
---@return integer
local function size_of(name, most)
    return math.floor(math.min(style.px(sizes[name]), most))
end

---@param name string
---@param most number
local function splitter(name, most)
    local least = math.min(style.px(name == "console" and 64 or 140), most)
    local size, changed = UI.Splitter(size_of(name, most), { id = name, min = least, max = most })
    if changed then sizes[name] = size / style.scale end
end

local function show_menu_bar()
    local px, play = style.px, app.play
    UI.Row({ id = "menus", color = style.bar, radius = 0, padding = px(4), gap = 0 }, function()
        for _, menu in ipairs(MENUS) do
            UI.Menu(menu[1], function()
                commands.menu_items(menu[2])
            end)
        end
        UI.Row({ anchor = "center", color = "field", padding = px(1), gap = px(1) }, function()
            commands.button("step_back", "#back")
            commands.button("play", play and play.playing and "#pause" or "#play")
            commands.button("step", "#step")
            commands.button("stop", "#stop")
        end)
        UI.Space()
        UI.Label(app.game_title .. "  ", { text_color = "muted", max_width = px(280) })
    end)
end

local function show_status_bar()
    local px, notice = style.px, app.notice
    local padding = { px(10), px(4), px(10), px(4) }
    UI.Row(
        { id = "status", color = style.bar, radius = 0, padding = padding, size = px(11) },
        function()
            UI.Label(
                notice and notice.text or HINTS[app.view],
                { text_color = notice and notice.color or "muted" }
            )
            UI.Space()
            UI.Label(app.view == "scene" and scene_view.readout or "", { text_color = "muted" })
        end
    )
end

---@param stage Stage?
---@param width integer
---@param height integer
local function show_panels(stage, width, height)
    local side, tall = width * 0.36, height * 0.6
    UI.Column({ id = "left", width = size_of("left", side), gap = 0 }, function()
        widgets.panel("actors", { height = "grow" }, function()
            tree.show(stage)
        end)
        splitter("assets", tall)
        widgets.panel("assets", { height = size_of("assets", tall) }, function()
            assets.show(stage)
        end)
    end)
    splitter("left", side)
    UI.Column({ id = "middle", width = "grow", gap = 0 }, function()
        widgets.panel("viewport", { height = "grow" }, function()
            viewport.show(stage)
            timeline.show()
        end)
        splitter("console", tall)
        widgets.panel("console", { height = size_of("console", tall) }, function()
            console.show(stage)
        end)
    end)
    splitter("right", side)
    widgets.panel("inspector", { width = size_of("right", side) }, function()
        inspector.show(stage)
    end)
end

function layout.show()
    local width, height = native.window()
    UI.Column({ width = width, height = height, gap = 0 }, function()
        show_menu_bar()
        UI.Row({ id = "panels", height = "grow", gap = 0 }, function()
            show_panels(app.stage(), width, height)
        end)
        show_status_bar()
    end)
end

return layout
