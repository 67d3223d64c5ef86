---Everything that a menu, a button or a shortcut can do.
local actions = require("actions")
local app = require("app")
local dialogs = require("dialogs")
local files = require("files")
local keys = require("keys")
local native = require("native")
local scene_view = require("view.scene_view")
local style = require("style")
local workspace = require("model.workspace")

---@class Command
---@field text string
---@field keys string[]? The first is the one that menus show.
---@field run function
---@field enabled (fun(): any)?
---@field checked (fun(): boolean)?
---@field while_typing boolean? Its keys also work in a field.

local commands = {}

local function is_editing()
    return not app.play
end
local function is_playing()
    return app.play
end
local function has_document()
    return not app.play and workspace.current
end
local function has_actors()
    return has_document() and workspace.current.root
end
local function has_selection()
    return app.stage() and #app.stage():editable() > 0
end
local function has_edit_selection()
    return not app.play and has_selection()
end
local function can_play()
    return app.play or app.scene_to_play()
end

---@param text string
---@param field string Of `app`.
---@param key string?
---@return Command
local function switch(text, field, key)
    return {
        text = text,
        keys = { key },
        run = function()
            app[field] = not app[field]
        end,
        checked = function()
            return app[field]
        end,
    }
end

---@param text string
---@param name string
---@param key string
---@return Command
local function tool(text, name, key)
    return {
        text = text,
        keys = { key },
        run = function()
            app.tool = name
        end,
        checked = function()
            return app.tool == name
        end,
    }
end

---@type table<string, Command>
commands.ALL = {
    new_scene = {
        text = "New scene…",
        keys = { "Ctrl+N" },
        enabled = is_editing,
        run = function()
            files.new("scene")
        end,
    },
    new_template = {
        text = "New template…",
        enabled = is_editing,
        run = function()
            files.new("template")
        end,
    },
    save = {
        text = "Save",
        keys = { "Ctrl+S" },
        while_typing = true,
        enabled = function()
            return workspace.current
        end,
        run = function()
            files.save({ workspace.current })
        end,
    },
    save_all = {
        text = "Save all",
        keys = { "Ctrl+Shift+S" },
        while_typing = true,
        run = function()
            files.save(workspace.unsaved())
        end,
    },
    close = {
        text = "Close",
        keys = { "Ctrl+W" },
        enabled = has_document,
        run = function()
            files.close(workspace.current)
        end,
    },
    quit = { text = "Quit", keys = { "Ctrl+Q" }, while_typing = true, run = files.quit },

    undo = {
        text = "Undo",
        keys = { "Ctrl+Z" },
        enabled = function()
            return app.stage() and app.stage():undo_label()
        end,
        run = function()
            app.stage():undo()
        end,
    },
    redo = {
        text = "Redo",
        keys = { "Ctrl+Shift+Z", "Ctrl+Y" },
        enabled = function()
            return app.stage() and app.stage():redo_label()
        end,
        run = function()
            app.stage():redo()
        end,
    },
    cut = { text = "Cut", keys = { "Ctrl+X" }, enabled = has_edit_selection, run = actions.cut },
    copy = { text = "Copy", keys = { "Ctrl+C" }, enabled = has_edit_selection, run = actions.copy },
    paste = { text = "Paste", keys = { "Ctrl+V" }, enabled = has_actors, run = actions.paste },
    duplicate = {
        text = "Duplicate",
        keys = { "Ctrl+D" },
        enabled = has_edit_selection,
        run = actions.duplicate,
    },
    delete = {
        text = "Delete",
        keys = { "Delete", "Backspace" },
        enabled = has_selection,
        run = actions.delete,
    },
    rename = {
        text = "Rename",
        keys = { "F2" },
        enabled = has_edit_selection,
        run = function()
            UI.SetFocus("actor name")
        end,
    },
    select_all = {
        text = "Select all",
        keys = { "Ctrl+A" },
        enabled = app.stage,
        run = function()
            app.stage():select(app.stage():nodes())
        end,
    },
    find = {
        text = "Find an actor",
        keys = { "Ctrl+F" },
        while_typing = true,
        run = function()
            UI.SetFocus("actor search")
        end,
    },
    new_actor = {
        text = "New actor",
        keys = { "Ctrl+Shift+N" },
        enabled = has_actors,
        run = function()
            actions.new_actor(nil)
        end,
    },
    new_child = {
        text = "New child",
        enabled = has_edit_selection,
        run = function()
            actions.new_actor(app.stage():active())
        end,
    },
    make_template = {
        text = "Make a template…",
        enabled = actions.can_make_template,
        run = function()
            files.make_template(app.edit_stage(), app.stage():active())
        end,
    },

    move = tool("Move", "move", "W"),
    rotate = tool("Rotate", "rotate", "E"),
    scale = tool("Scale", "scale", "R"),
    grid = switch("Grid", "grid", "G"),
    snap = switch("Snap", "snap", "S"),
    colliders = switch("Colliders", "colliders"),
    lights = switch("Lights", "lights"),
    screen_layers = switch("What is drawn on the screen", "screen_layers"),
    frame_selection = {
        text = "Go to the selection",
        keys = { "F" },
        run = scene_view.frame_selection,
    },
    frame_camera = {
        text = "Go to the game's camera",
        keys = { "Shift+F" },
        run = scene_view.frame_camera,
    },
    larger = {
        text = "Larger text",
        keys = { "Ctrl+=" },
        run = function()
            style.zoom_by(1.125)
        end,
    },
    smaller = {
        text = "Smaller text",
        keys = { "Ctrl+-" },
        run = function()
            style.zoom_by(1 / 1.125)
        end,
    },
    usual_size = {
        text = "Usual text",
        keys = { "Ctrl+0" },
        run = function()
            style.zoom_by(nil)
        end,
    },
    prompt = {
        text = "Lua prompt",
        keys = { "Ctrl+L" },
        while_typing = true,
        run = function()
            UI.SetFocus("prompt")
        end,
    },

    play = {
        text = "Play or pause",
        keys = { "F5" },
        while_typing = true,
        enabled = can_play,
        run = actions.play_or_pause,
    },
    play_from_start = {
        text = "Play from the first scene",
        keys = { "Ctrl+F5" },
        while_typing = true,
        enabled = can_play,
        run = actions.play_from_start,
    },
    stop = {
        text = "Stop",
        keys = { "F8", "Shift+F5" },
        while_typing = true,
        enabled = is_playing,
        run = app.stop_play,
    },
    step = {
        text = "One frame on",
        keys = { "F6" },
        while_typing = true,
        enabled = can_play,
        run = function()
            actions.step(1)
        end,
    },
    step_back = {
        text = "One frame back",
        keys = { "Shift+F6" },
        while_typing = true,
        enabled = is_playing,
        run = function()
            actions.step(-1)
        end,
    },
    replay = {
        text = "Replay with the new code",
        keys = { "F7" },
        while_typing = true,
        enabled = is_playing,
        run = function()
            app.play:replay()
        end,
    },
    save_test = {
        text = "Save as a test…",
        keys = { "Ctrl+T" },
        enabled = is_playing,
        run = files.save_test,
    },
}

---@type table<string, Command>
local by_keys = {}
for _, command in pairs(commands.ALL) do
    for _, combination in ipairs(command.keys or {}) do
        by_keys[combination:lower()] = command
    end
end

---@param command Command
---@return boolean
local function is_enabled(command)
    return not command.enabled or not not command.enabled()
end

local FIELD_UPDATES = 2 -- That a field needs to hand over what was typed in it.
local waiting, updates_to_wait = nil, 0 ---@type Command?, integer

---Commands run at the start of an update, so that no panel is halfway through what they change.
---@param command Command
local function request(command)
    if UI.IsTyping() then UI.SetFocus() end
    waiting, updates_to_wait = command, UI.IsTyping() and FIELD_UPDATES or 0
end

local function run_waiting()
    local command = waiting
    updates_to_wait = updates_to_wait - 1
    if not command or updates_to_wait >= 0 then return end
    waiting = nil
    if is_enabled(command) and not dialogs.is_open() then command.run() end
end

---As the menu does it, so that what is typed in a field counts as an unsaved edit.
function commands.quit()
    request(commands.ALL.quit)
end

function commands.take_shortcut()
    run_waiting()
    local key = native.pressed_key()
    if not key or scene_view.is_dragging() then return end
    local command =
        by_keys[(keys.control() and "ctrl+" or "") .. (keys.shift() and "shift+" or "") .. key]
    if not command or (UI.IsTyping() and not command.while_typing) then return end
    request(command)
    run_waiting()
end

---@param name string
function commands.menu_item(name)
    local command = commands.ALL[name]
    local stage, text = app.stage(), command.text
    local label = stage
        and (name == "undo" and stage:undo_label() or name == "redo" and stage:redo_label())
    local clicked = UI.MenuItem(label and text .. ": " .. label or text, {
        id = name,
        detail = command.keys and command.keys[1],
        disabled = not is_enabled(command),
        checked = command.checked and command.checked(),
    })
    if clicked then request(command) end
end

---@param names string[] With "-" for a separator.
function commands.menu_items(names)
    for _, name in ipairs(names) do
        if name == "-" then
            UI.Separator()
        else
            commands.menu_item(name)
        end
    end
end

---@param name string
---@param icon string?
---@param text string?
---@param color string?
function commands.button(name, icon, text, color)
    local command = commands.ALL[name]
    local key = command.keys and command.keys[1]
    local clicked = UI.Button(text or "", {
        id = name,
        icon = icon,
        color = color,
        flat = not color,
        focusable = false,
        width = not text and style.px(30) or nil,
        height = style.px(24),
        padding = not text and 0 or nil,
        tooltip = key and command.text .. "  (" .. key .. ")" or command.text,
        disabled = not is_enabled(command),
        selected = command.checked and command.checked(),
    })
    if clicked then request(command) end
end

return commands
