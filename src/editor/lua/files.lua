---Opening, making, saving and closing files, with a question wherever work could be lost.
local app = require("app")
local dialogs = require("dialogs")
local edits = require("model.edits")
local encoding = require("model.encoding")
local json = require("model.json")
local native = require("native")
local new_actors = require("model.new_actors")
local recovery = require("recovery")
local saved_test = require("run.saved_test")
local workspace = require("model.workspace")

local files = {}

---@param kind "scene"|"template"
---@param name string
function files.open(kind, name)
    if app.play then return app.say("Stop the game to open a file.", "warning") end
    local document, problem = workspace.open(kind, name)
    if not document then dialogs.tell("Cannot open " .. name, problem) end
end

function files.open_first()
    local config = native.json_parse((encoding.decode(native.read_file("game.config") or "")))
    if not json.is_object(config) then config = {} end
    if type(config.game_title) == "string" and config.game_title ~= "" then
        app.game_title = config.game_title
    end
    if type(config.initial_scene) == "string" then app.initial_scene = config.initial_scene end
    if native.first_scene then return files.open("scene", native.first_scene) end
    if app.initial_scene and workspace.open("scene", app.initial_scene) then return end
    local any = workspace.names("scene")[1]
    if any then files.open("scene", any) end
end

---Saves them in turn, and stops at one that fails or that the user does not want overwritten.
---@param documents Document[]
---@param after function? Runs once all are saved.
function files.save(documents, after)
    local document = documents[1]
    if not document then return after and after() end
    local function write()
        local saved, problem = document:save()
        if not saved then return dialogs.tell("Cannot save " .. document:file_name(), problem) end
        recovery.settle(document)
        app.say("Saved " .. document.path)
        files.save(table.move(documents, 2, #documents, 1, {}), after)
    end
    if not document:is_outdated() then return write() end
    dialogs.ask({
        title = document:file_name() .. " has changed on disk",
        text = "Another program has written this file since it was opened here. Overwriting loses "
            .. "that version. Loading it can be undone.",
        answers = {
            { text = "Cancel" },
            {
                text = "Load that version",
                run = function()
                    document:reload()
                end,
            },
            { text = "Overwrite", color = "danger", run = write },
        },
    })
end

---@param documents Document[] Those with unsaved edits.
---@param leave function
local function leave_behind(documents, leave)
    if #documents == 0 then return leave() end
    local names = {}
    for i, document in ipairs(documents) do
        names[i] = document:file_name()
    end
    local function discard()
        for _, document in ipairs(documents) do
            recovery.settle(document)
        end
        leave()
    end
    dialogs.ask({
        title = "Save your edits?",
        text = ("%s %s edits that are not saved."):format(
            table.concat(names, ", "),
            #names > 1 and "have" or "has"
        ),
        answers = {
            {
                text = "Save",
                color = "accent",
                run = function()
                    files.save(documents, leave)
                end,
            },
            { text = "Discard", run = discard },
            { text = "Cancel" },
        },
    })
end

---@param document Document
function files.close(document)
    leave_behind(document:is_dirty() and { document } or {}, function()
        workspace.close(document)
    end)
end

function files.quit()
    if app.play then app.play:pause() end
    leave_behind(workspace.unsaved(), Application.Quit)
end

---@param kind "scene"|"template"
---@param name string
---@param text string
---@return boolean?
---@return string? problem
local function create(kind, name, text)
    local existing = native.find_asset(kind, name)
    if existing then return nil, existing .. " exists already" end
    local folder = kind == "scene" and "scenes" or "actor_templates"
    return workspace.create(
        ("%s/%s.%s"):format(folder, name:gsub("%." .. kind .. "$", ""), kind),
        text .. "\n"
    )
end

---@param kind "scene"|"template"
function files.new(kind)
    dialogs.ask_name("New " .. kind, "Name the new " .. kind .. ".", "", function(name)
        local text = kind == "scene" and edits.block("", { '"actors": []' })
            or new_actors.blank("", name)
        local created, problem = create(kind, name, text)
        if created then files.open(kind, name) end
        return created, problem
    end)
end

---@param stage EditStage
---@param node Node
function files.make_template(stage, node)
    local text = "The actor goes into a new template, and an instance of that takes its place."
    dialogs.ask_name("Make a template", text, node.name, function(name)
        local actor = edits.as_template(edits.copy(stage.document.text, node), node)
        local created, problem = create("template", name, actor)
        if created then stage:replace(node, new_actors.from_template(name)) end
        return created, problem
    end)
end

function files.save_test()
    local stage = assert(app.live)
    stage.play:pause()
    local obstacle = saved_test.obstacle(stage)
    if obstacle then return dialogs.tell("This play cannot be a test yet", obstacle) end
    local text = (
        "The test replays these %d frames, with any live edits. Then it checks the scene, the "
        .. "number of actors with each name, and the values of the selected actors."
    ):format(stage.play.status.frame)
    dialogs.ask_name("Save this play as a test", text, "", function(name)
        local path, problem = saved_test.write(stage, name)
        if path then app.say("Wrote " .. path .. ". Run it with engine test.", "success") end
        return path, problem
    end)
end

return files
