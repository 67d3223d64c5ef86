-- The pages of options, which the title and the pause menu share.
local Bindings = require("lib.bindings")
local Menu = require("lib.menu")
local Sound = require("lib.sound")
local settings = require("lib.settings")

local ACTIONS = { "left", "right", "down", "jump", "dash" }
local NAMES = { left = "Left", right = "Right", down = "Drop", jump = "Jump", dash = "Dash" }

local Options = {}
local shows_controls = false
---@type { action: string, on_pad: boolean }?
local awaited

---@param label string
---@param setting "music"|"effects"
local function volume_slider(label, setting)
    local value, _, finished = UI.Slider(settings[setting], 0, 100, { label = label, step = 10 })
    Sound.SetVolume(setting, value)
    if finished then Save.Write("settings", settings) end
end

---@param label string
---@param setting "shake"|"fullscreen"
---@return boolean changed
local function toggle(label, setting)
    local value, changed = UI.Toggle(label, settings[setting])
    settings[setting] = value
    if changed then Save.Write("settings", settings) end
    return changed
end

---@return boolean closed
local function main_page()
    local back = false
    return Menu.Page("Options", 240, function()
        volume_slider("Music", "music")
        volume_slider("Effects", "effects")
        toggle("Shake and rumble", "shake")
        settings.fullscreen = Application.IsFullscreen() -- Alt+Enter changes it too.
        if toggle("Full screen", "fullscreen") then
            Application.SetFullscreen(settings.fullscreen)
        end
        if UI.Button("Controls") then shows_controls = true end
        back = UI.Button("Back")
    end) or back
end

---@param action string
local function binding_row(action)
    UI.Label(NAMES[action], { width = "grow" })
    for column, on_pad in ipairs({ false, true }) do
        if UI.Button(Bindings.Name(action, on_pad), { id = column, width = 112 }) then
            awaited = { action = action, on_pad = on_pad }
        end
    end
end

local function controls_page()
    local dismissed = Menu.Page("Controls", 300, function()
        UI.Row({ justify = "end", text_color = "muted" }, function()
            UI.Label("Keyboard", { width = 112, align = "center" })
            UI.Label("Gamepad", { width = 112, align = "center" })
        end)
        for _, action in ipairs(ACTIONS) do
            UI.Row({ id = action }, function() binding_row(action) end)
        end
        if UI.Button("Reset") then Input.ResetBindings() end
        if UI.Button("Back") then shows_controls = false end
    end)
    if dismissed then shows_controls = false end
end

---Takes the next press. One on another device, or of a pause button, calls it off.
local function await_binding()
    Menu.Page(NAMES[awaited.action], 200, function()
        UI.Label(awaited.on_pad and "Press a button" or "Press a key", { align = "center" })
        UI.Label("Escape or Start cancels", { align = "center", text_color = "muted" })
    end)
    local binding = Input.GetJustPressed()
    if not binding then return end
    local cancels = Input.GetActionDown("pause") or binding:find("^mouse:")
    if not cancels and Bindings.IsPad(binding) == awaited.on_pad then
        Bindings.Assign(awaited.action, binding)
    end
    awaited = nil
end

---Call it in every frame until it returns true.
---@return boolean closed
function Options.Show()
    if not shows_controls then return main_page() end
    local was_waiting = awaited ~= nil
    controls_page()
    if was_waiting then await_binding() end
    return false
end

return Options
