---The editor's update: the game first, then the shortcuts, then the panels from the top down.
local app = require("app")
local commands = require("commands")
local dialogs = require("dialogs")
local files = require("files")
local layout = require("panels.layout")
local log = require("run.log")
local native = require("native")
local style = require("style")
local workspace = require("model.workspace")

local title = nil ---@type string?

local function name_window()
    local document = workspace.current
    local wanted = ("%s%s%s - Troupe"):format(
        #workspace.unsaved() > 0 and "*" or "",
        document and document:file_name() .. " - " or "",
        app.game_title
    )
    if app.play then
        local is_busy = app.play.playing or app.play.target
        wanted = (is_busy and "[playing] " or "[frame " .. app.play.status.frame .. "] ") .. wanted
    end
    if wanted ~= title then native.set_title(wanted) end
    title = wanted
end

local function update()
    local request = native.take_close_request()
    if request == "interrupt" then files.quit_at_once() end
    if request == "close" then files.quit() end
    style.update()
    app.update()
    if not dialogs.is_open() then commands.take_shortcut() end
    layout.show()
    dialogs.show()
    name_window()
end

local last_fault = nil ---@type string?

---A fault of the editor's own costs one update, and the work that is open can still be saved.
local function guarded_update()
    local ok, fault = xpcall(update, debug.traceback)
    if ok or fault == last_fault then return end
    last_fault = fault
    log.add("editor", "the editor: error: " .. tostring(fault))
    Debug.LogError("the editor: error: " .. tostring(fault))
end

style.update()
files.open_first()
Application.AddTask("update", guarded_update)
