---A document as a stage: changes go to its text, and a preview shows them.
local Preview = require("run.preview")
local Stage = require("stages.stage")
local edits = require("model.edits")
local json = require("model.json")
local log = require("run.log")
local native = require("native")
local new_actors = require("model.new_actors")
local outline = require("model.outline")
local placement = require("model.placement")
local workspace = require("model.workspace")

---@class EditStage : Stage
---@field document Document
---@field preview Preview?
---@field private holds_preview boolean? A drag is moving the preview's draws itself.
---@field private outlined string? The workspace's version when `node_list` was made.
---@field private previewed string?
---@field private previewed_at number
---@field private in_gesture boolean?
---@field private node_list Node[]
local EditStage = setmetatable({ live = false }, Stage)
EditStage.__index = EditStage

local SLOW = 0.5 -- Seconds. A preview that takes longer waits for the end of a gesture.

---@param document Document
---@return EditStage
function EditStage.new(document)
    return setmetatable({ document = document, folded = {}, previewed_at = 0 }, EditStage)
end

function EditStage:nodes()
    local version = workspace.version()
    if self.outlined ~= version then
        self.node_list, self.outlined = outline.nodes(self.document), version
    end
    return self.node_list
end

function EditStage:node(id)
    return self:nodes()[id]
end
function EditStage.components(_, node)
    return outline.components(node)
end
function EditStage:selection()
    return self.document.selection
end
function EditStage:set_selection(ids)
    self.document.selection = ids
end
function EditStage:session()
    return self.preview and self.preview.session
end
function EditStage:status()
    return self.preview and self.preview.status
end
function EditStage:picture_version()
    return self.previewed_at
end
function EditStage:undo()
    self.document:undo()
end
function EditStage:redo()
    self.document:redo()
end
function EditStage:undo_label()
    return (self.document.undos[#self.document.undos] or {}).label
end
function EditStage:redo_label()
    return (self.document.redos[#self.document.redos] or {}).label
end

function EditStage:problem()
    local problem = self.document.problem or self.preview and self.preview.problem
    local ran_alone = self.document.kind == "template" and self.preview and self.preview.first_id
    if not (problem and ran_alone) then return problem end
    return problem .. "\nA template is shown alone, so its scripts find no other actors."
end

function EditStage:actor_id(node)
    local first = self.preview and self.preview.first_id
    return first and first + node.id - 1
end

function EditStage:node_of_actor(id)
    local first = self.preview and self.preview.first_id
    local node = first and self:node(id - first + 1)
    while node and node.locked do
        node = node.parent
    end
    return node
end

function EditStage:drop_preview()
    if self.preview then self.preview:close() end
    self.preview, self.previewed = nil, nil
end

---Makes the preview again if it is behind. During a gesture that gets a third of the time at most.
function EditStage:update()
    local version, preview = workspace.version(), self.preview
    if self.previewed == version or (preview and self.holds_preview) then return end
    if preview and self.in_gesture then
        local rested = native.now() > self.previewed_at + 2 * preview.seconds
        if preview.seconds > SLOW or not rested then return native.stay_awake() end
    end
    self:drop_preview()
    self.preview = Preview.show(self.document, #self:nodes())
    self.previewed, self.previewed_at = version, native.now()
end

function EditStage:evaluate(code)
    local session, node = self:session(), self:active()
    if not (session and session:status().running) then
        return log.add("editor", "The scene has to load before a line can run.", "warning")
    end
    session:evaluate(code, node and self:actor_id(node))
    local output = session:take_output()
    log.add("editor", output)
    log.echo(output)
end

---Where the actors would draw after some changes. Nil if finding out would take too long.
---@param changes Change[]
---@param view Viewpoint
---@param ids IdSet
---@return Footprint[]?
function EditStage:try(changes, view, ids)
    if not self.preview or self.preview.seconds > SLOW then return nil end
    local trial =
        Preview.try(self.document, #self:nodes(), edits.apply(self.document.text, changes))
    local footprints = trial.session and trial.session:footprints(view, ids)
    trial:close()
    return footprints
end

---Within a gesture, the changes are from the text as it was at the start.
function EditStage:change(label, changes, tag)
    local document = self.document
    document:change(label, edits.apply(document:text_before(tag), changes), tag)
    self.in_gesture = tag ~= nil
end

function EditStage:begin_drag()
    self.holds_preview = true
end

function EditStage:end_gesture()
    self.document:end_gesture()
    if self.holds_preview then self.previewed = nil end
    self.in_gesture, self.holds_preview = false, false
end

function EditStage:cancel_gesture()
    self.document:cancel_gesture()
    self:end_gesture()
end

---Takes a text in which actors have come or gone, and selects those at `paths`.
---@private
---@param label string
---@param text string
---@param paths JsonPath[]
function EditStage:restructure(label, text, paths)
    self.document:change(label, text)
    local wanted, nodes = {}, {}
    for _, path in ipairs(paths) do
        wanted[table.concat(path, "/")] = true
    end
    for _, node in ipairs(self:nodes()) do
        if node.path and wanted[table.concat(node.path, "/")] then table.insert(nodes, node) end
    end
    self.folded = {}
    self:select(nodes)
end

---@param node Node
---@param name string? Nil for the template's.
function EditStage:rename(node, name)
    self.document:change("Rename", edits.set_name(self.document.text, node, name))
end

function EditStage:add_component(node, type_name)
    local key = new_actors.key_for(self:components(node), type_name)
    local text = edits.add_component(self.document.text, node, key, type_name)
    self.document:change("Add " .. type_name, text)
end

function EditStage:remove_component(node, component)
    local text = edits.remove_component(self.document.text, node, component.key)
    self.document:change("Remove " .. component.info.name, text)
end

---The topmost, without a template's own root, which has to stay where it is.
---@param nodes Node[]
---@return Node[]
local function loose(nodes)
    local list = {}
    for _, node in ipairs(nodes) do
        if node.path and #node.path > 0 then table.insert(list, node) end
    end
    return outline.topmost(list)
end

function EditStage:remove(nodes)
    nodes = loose(nodes)
    if #nodes > 0 then self:restructure("Delete", edits.remove(self.document.text, nodes), {}) end
end

---@private
---@param target Node? Nil for the end of the document.
---@param where string "before", "inside" or "after".
---@return JsonPath place
---@return Node? parent
function EditStage:place_at(target, where)
    if not target and self.document.kind == "template" then target = self:node(1) end
    if target and #target.path > 0 and where ~= "inside" then
        local index = target.path[#target.path] + (where == "after" and 1 or 0)
        return json.path(json.parent(target.path), index), target.parent
    end
    local array = self.document.root.actors
    if target then array = target.layers[#target.layers].children end
    local index = json.is_array(array) and #array + 1 or 1
    return target and json.path(target.path, "children", index) or { "actors", index }, target
end

function EditStage:move(nodes, target, where)
    nodes = loose(nodes)
    if #nodes == 0 or (target and target.locked) then return end
    local place, parent = self:place_at(target, where)
    local changes = {}
    for _, node in ipairs(nodes) do
        if outline.contains(node, target) then return end
        if node.parent ~= parent then placement.keep_pose(self, node, parent, changes) end
    end
    local text = edits.apply(self.document.text, changes)
    self:restructure("Move in the tree", edits.move(text, nodes, place))
end

---@param label string
---@param actors string[] As JSON.
---@param target Node?
---@param where string?
function EditStage:insert(label, actors, target, where)
    if not self.document.root or #actors == 0 or (target and target.locked) then return end
    local place = self:place_at(target, where or "inside")
    self:restructure(label, edits.insert(self.document.text, place, actors))
end

---@param nodes Node[]
---@return string[] actors As JSON.
function EditStage:copy(nodes)
    local actors = {}
    for i, node in ipairs(loose(nodes)) do
        actors[i] = edits.copy(self.document.text, node)
    end
    return actors
end

---Each copy follows its original.
---@param nodes Node[]
function EditStage:duplicate(nodes)
    nodes = loose(nodes)
    local text, paths = self.document.text, {}
    for i = #nodes, 1, -1 do
        local place = self:place_at(nodes[i], "after")
        text = edits.insert(text, place, { edits.copy(text, nodes[i]) })
        for _, later in ipairs(paths) do
            edits.open_gap(later, place)
        end
        table.insert(paths, place)
    end
    if #nodes > 0 then self:restructure("Duplicate", text, paths) end
end

---@param node Node
---@param actor string As JSON.
function EditStage:replace(node, actor)
    local text = assert(native.json_set(self.document.text, node.path, actor))
    self:restructure("Replace with a template", text, { node.path })
end

function EditStage:place(kind, name, parent)
    if not self.document.root or (kind ~= "template" and kind ~= "image") then return false end
    local actor = kind == "template" and new_actors.from_template(name)
        or new_actors.from_image(self.document.text, name)
    self:insert("Place " .. name, { actor }, parent)
    local node = self:active()
    if node and node.template == name and placement.lacks_transform(self, node) then
        self:add_component(node, "Transform")
        self.document:join_steps()
    end
    return true
end

return EditStage
