---What the panels share: the stage in use, the play, and the user's choices.
local EditStage = require("stages.edit")
local LiveStage = require("stages.live")
local Play = require("run.play")
local log = require("run.log")
local native = require("native")
local workspace = require("model.workspace")

---@class App
---@field initial_scene string?
---@field play Play?
---@field live LiveStage? There is one for as long as there is a play.
---@field tool "move"|"rotate"|"scale"
---@field view "scene"|"game"
---@field game_has_focus boolean The user wants it to; it gets input only while it plays.
---@field reveal integer? A node that the tree is to scroll to.
---@field notice { text: string, color: string, until_time: number }?
local app = {
    game_title = native.game_folder,
    tool = "move",
    view = "scene",
    game_has_focus = false,
    grid = true,
    grid_step = 0.25,
    snap = false,
    colliders = true,
    lights = true,
    screen_layers = true,
}

local NOTICE_SECONDS = 6

---@type table<Document, EditStage>
local edit_stages = setmetatable({}, { __mode = "k" })
local shown = nil ---@type EditStage?
local last_scene = nil ---@type Document?

---Shows a line in the status bar for a while.
---@param text string
---@param color string? One of the theme's.
function app.say(text, color)
    app.notice =
        { text = text, color = color or "text", until_time = native.now() + NOTICE_SECONDS }
end

---@return EditStage?
function app.edit_stage()
    local document = workspace.current
    if not document then return nil end
    edit_stages[document] = edit_stages[document] or EditStage.new(document)
    return edit_stages[document]
end

---@return Stage?
function app.stage()
    return app.live or app.edit_stage()
end

---With a template in front, the scene that was there before it.
---@return Document?
function app.scene_to_play()
    local fallback = nil
    for _, document in ipairs(workspace.documents) do
        if document.kind == "scene" then
            if document == workspace.current then return document end
            if document == last_scene or not fallback then fallback = document end
        end
    end
    return fallback
end

---Starts paused before the first frame, with the same actors selected.
---@param scene_name string? In place of the scene that is open.
function app.start_play(scene_name)
    local scene, stage = app.scene_to_play(), app.edit_stage()
    if not (scene and stage) then return end
    local play, problem = Play.new(scene_name or scene.name, workspace.overrides())
    if not play then return app.say(problem or "", "danger") end
    log.clear("preview")
    app.play, app.live = play, LiveStage.new(play)
    app.view, app.game_has_focus = "game", true
    if stage.document ~= scene or play.scene ~= scene.name or not play.status.running then
        return
    end
    local ids, offset = {}, play.status.next_id - #stage:nodes() - 1
    for i, id in ipairs(stage:selection()) do
        ids[i] = id + offset
    end
    app.live:set_selection(ids)
end

function app.stop_play()
    if not app.play then return end
    app.play:close()
    app.play, app.live, app.view = nil, nil, "scene"
end

---@param paths string[]
local function notice_changes(paths)
    for _, path in ipairs(paths) do
        local image = path:match("^images/(.*)%.%w+$")
        if image then pcall(Assets.Unload, "image", image) end
        if app.play and not path:find("^tests/") then app.play.outdated = true end
    end
end

function app.update()
    notice_changes(workspace.poll())
    if app.notice and native.now() > app.notice.until_time then app.notice = nil end
    if app.play then return app.play:update() end
    local stage = app.edit_stage()
    if shown and shown ~= stage then shown:drop_preview() end
    shown = stage
    if not stage then return end
    if stage.document.kind == "scene" then last_scene = stage.document end
    stage:update()
end

return app
