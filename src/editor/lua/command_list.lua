---Everything that a menu, a button or a shortcut can do, by name.
local actions = require("actions")
local app = require("app")
local files = require("files")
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
return {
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
