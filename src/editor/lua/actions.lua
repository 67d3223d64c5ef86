---The commands that take more than a line.
local app = require("app")
local json = require("model.json")
local native = require("native")
local new_actors = require("model.new_actors")
local scene_view = require("view.scene_view")

local actions = {}

local copied = "" -- For a system that has no clipboard.

function actions.copy()
    local stage = assert(app.edit_stage())
    copied = table.concat(stage:copy(stage:editable()), ",\n")
    native.set_clipboard(copied)
end

function actions.delete()
    local stage = assert(app.stage())
    stage:remove(stage:editable())
end

function actions.cut()
    actions.copy()
    actions.delete()
end

---The clipboard holds actors as a scene file has them, so they can come from a text editor too.
function actions.paste()
    local stage, held = assert(app.edit_stage()), native.get_clipboard()
    local text = "[" .. (held ~= "" and held or copied) .. "\n]"
    local actors = {}
    for i, object in ipairs(native.json_parse(text) or {}) do
        if json.is_object(object) then actors[#actors + 1] = native.json_copy(text, { i }) end
    end
    if #actors == 0 then return app.say("The clipboard holds no actors.", "warning") end
    local after = stage:editable()
    stage:insert("Paste", actors, after[#after], "after")
end

function actions.duplicate()
    local stage = assert(app.edit_stage())
    stage:duplicate(stage:editable())
    app.say("The copy is selected, and lies on the original.")
end

---@param parent Node?
function actions.new_actor(parent)
    local stage = assert(app.edit_stage())
    stage:insert("New actor", { new_actors.blank(stage.document.text, "actor") }, parent, "inside")
    if not parent then scene_view.settle_new_actor(stage) end
    UI.SetFocus("actor name")
end

---@return boolean
function actions.can_make_template()
    local node = not app.play and app.stage() and app.stage():active()
    return node and node.path and #node.path > 0 or false
end

function actions.play_or_pause()
    if app.play and app.play.playing then return app.play:pause() end
    if not app.play then app.start_play() end
    if not app.play then return end
    app.game_has_focus = true
    UI.SetFocus()
    app.play:resume()
end

function actions.play_from_start()
    app.stop_play()
    app.start_play(app.initial_scene)
    actions.play_or_pause()
end

---@param frames integer
function actions.step(frames)
    if not app.play then app.start_play() end
    if app.play then app.play:seek(app.play:position() + frames) end
end

return actions
