---Carries out commands, from their shortcuts, menu items and buttons.
local COMMANDS = require("command_list")
local app = require("app")
local dialogs = require("dialogs")
local keys = require("keys")
local native = require("native")
local scene_view = require("view.scene_view")
local style = require("style")

local commands = {}

local ACTOR_MENU = {
    "rename",
    "cut",
    "copy",
    "paste",
    "duplicate",
    "delete",
    "-",
    "new_actor",
    "new_child",
    "make_template",
    "-",
    "frame_selection",
}

---@type table<string, Command>
local by_keys = {}
for _, command in pairs(COMMANDS) do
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
    request(COMMANDS.quit)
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
local function menu_item(name)
    local command = COMMANDS[name]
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
            menu_item(name)
        end
    end
end

---What a right click offers, in the tree and in the view.
function commands.actor_menu()
    commands.menu_items(ACTOR_MENU)
end

---@param name string
---@param icon string?
---@param text string?
---@param color string?
function commands.button(name, icon, text, color)
    local command = COMMANDS[name]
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
