---The picture of a document: the game's own first frames, run unheard and then held.
local json = require("model.json")
local log = require("run.log")
local native = require("native")
local workspace = require("model.workspace")

---@class Preview
---@field session Session?
---@field status SessionStatus?
---@field first_id integer? That of the document's first actor. Nil if the scene was not built.
---@field problem string? The first error.
---@field seconds number What it took to make.
local Preview = {}
Preview.__index = Preview

local TEMPLATE_SCENE = "(template)"
local MOST_FRAMES = 3 -- Enough for what is spawned by what is spawned to draw.
local STAY = "Application.Quit = function() end; os.exit = Application.Quit"

---@param document Document
---@param actor_count integer
---@param text string? In place of the document's.
---@return Preview
---@return string output
local function run(document, actor_count, text)
    local started, files, scene = native.now(), workspace.overrides(), document.name
    files[document.path] = text or document.text
    if document.kind == "template" then
        scene = TEMPLATE_SCENE
        files["scenes/" .. scene .. ".scene"] = ('{ "actors": [{ "template": %s }] }'):format(
            json.encode(document.name)
        )
    end
    local session, problem = native.open_session("preview", files)
    local self = setmetatable({ session = session, problem = problem, seconds = 0 }, Preview)
    if not session then return self, "" end

    if session:start(scene) then
        self.first_id = session:status().next_id - actor_count
        session:evaluate(STAY)
        for _ = 1, MOST_FRAMES do
            if not session:step() or session:status().settled then break end
        end
    end
    local output = session:take_output()
    self.status, self.problem = session:status(), log.first_error(output)
    self.seconds = native.now() - started
    return self, output
end

---What it prints takes the place of the last preview's lines.
---@param document Document
---@param actor_count integer
---@return Preview
function Preview.show(document, actor_count)
    local self, output = run(document, actor_count)
    log.clear("preview")
    log.add("preview", output)
    return self
end

---One to measure, of a text that the document does not have.
---@param document Document
---@param actor_count integer
---@param text string
---@return Preview
function Preview.try(document, actor_count, text)
    return (run(document, actor_count, text))
end

function Preview:close()
    if self.session then self.session:close() end
    self.session = nil
end

return Preview
