---The editor's update: the shortcuts, then the game, then the panels.
local app = require("app")
local commands = require("commands")
local dialogs = require("dialogs")
local files = require("files")
local layout = require("panels.layout")
local log = require("run.log")
local native = require("native")
local recovery = require("recovery")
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

local function take_requests()
    local request = native.take_close_request()
    if request == "interrupt" then
        recovery.keep_unsaved()
        Application.Quit()
    end
    if request == "close" and not dialogs.is_open() then commands.quit() end
    if not dialogs.is_open() then commands.take_shortcut() end
end

local STEPS = { style.update, take_requests, app.update, layout.show, dialogs.show, name_window }

local reported = {} ---@type table<string, true>

---A fault of the editor's own costs one step, so the work that is open can still be saved.
local function update()
    for _, step in ipairs(STEPS) do
        local ok, fault = xpcall(step, debug.traceback)
        if not ok and not reported[fault] then
            reported[fault] = true
            log.add("editor", "the editor: error: " .. tostring(fault))
            Debug.LogError("the editor: error: " .. tostring(fault))
        end
    end
end

style.update()
files.open_first()
recovery.offer()
Application.AddTask("update", update)
