---The running game as a stage: changes are lines of Lua in its timeline.
local Stage = require("stages.stage")
local json = require("model.json")
local log = require("run.log")
local outline = require("model.outline")
local placement = require("model.placement")

---@class LiveStage : Stage
---@field play Play
---@field private ids integer[] The selection.
---@field private node_list Node[]
---@field private by_id table<integer, Node>
---@field private listed string?
---@field private read table<Node, ComponentView[]>
---@field private read_at integer?
---@field private gesture_count integer
local LiveStage = setmetatable({ live = true }, Stage)
LiveStage.__index = LiveStage

---@param play Play
---@return LiveStage
function LiveStage.new(play)
    return setmetatable({
        play = play,
        folded = {},
        ids = {},
        node_list = {},
        by_id = {},
        read = {},
        gesture_count = 0,
    }, LiveStage)
end

function LiveStage:selection()
    return self.ids
end
function LiveStage:set_selection(ids)
    self.ids = ids
end
function LiveStage:session()
    return self.play.session
end
function LiveStage:status()
    return self.play.status
end
function LiveStage:picture_version()
    return self.play.revision
end
function LiveStage:problem()
    return self.play.problem
end
function LiveStage.actor_id(_, node)
    return node.id
end
function LiveStage:node_of_actor(id)
    return self:node(id)
end
function LiveStage:undo()
    self.play:undo()
end
function LiveStage:redo()
    self.play:redo()
end
function LiveStage:undo_label()
    return (self.play:last_edit() or {}).label
end
function LiveStage:redo_label()
    return (self.play.undone[#self.play.undone] or {}).label
end
function LiveStage.begin_drag(_) end
function LiveStage:end_gesture()
    self.gesture_count = self.gesture_count + 1
end

function LiveStage:cancel_gesture()
    local edit = self.play:last_edit()
    if edit and edit.tag and edit.tag:match("%d+$") == tostring(self.gesture_count) then
        self:undo()
    end
    self:end_gesture()
end

---While the game runs, a large one's list is renewed less often. During a seek it stays.
function LiveStage:nodes()
    local play = self.play
    local stride = play.playing and 1 + (play.status.actor_count or 0) // 200 or 1
    local version = stride .. " " .. play.revision // stride
    if self.listed == version or play.target then return self.node_list end
    local nodes, by_id = play.session:actors(), {}
    for _, node in ipairs(nodes) do
        node.children, by_id[node.id] = {}, node
    end
    for _, node in ipairs(nodes) do
        node.parent = by_id[node.parent_id]
        if node.parent then table.insert(node.parent.children, node) end
    end
    self.node_list, self.by_id, self.listed = nodes, by_id, version
    return nodes
end

function LiveStage:node(id)
    self:nodes()
    return self.by_id[id]
end

function LiveStage:components(node)
    local play = self.play
    if play.target then return self.read[node] or {} end
    if self.read_at ~= play.revision then
        self.read, self.read_at = {}, play.revision
    end
    if self.read[node] then return self.read[node] end
    local list = {}
    for i, entry in ipairs(play.session:components(node.id) or {}) do
        local component = outline.new_component(entry.key, entry.type)
        outline.lay_over(component, entry.fields, true)
        table.sort(component.names)
        if outline.is_body(component) then -- Its own fields say only where it started.
            local x, y, rotation = play.session:pose(node.id)
            if x then
                component.own.x, component.own.y, component.own.rotation = x, y, rotation
            end
        end
        list[i] = component
    end
    self.read[node] = list
    return list
end

local BODY_SETTERS = {
    x = "c:SetPosition(Vector2(%s, c:GetPosition().y))",
    y = "c:SetPosition(Vector2(c:GetPosition().x, %s))",
    rotation = "c:SetRotation(%s)",
}

---What a line keeps of its actor. A node would hold on to the whole tree.
---@param node Node
---@return { id: integer, name: string }
local function identity_of(node)
    return { id = node.id, name = node.name }
end

---An actor may be missing when the timeline is run again with other code.
---@param node Node
---@param code string
---@return LiveLine
local function line_for(node, code)
    return { actor = identity_of(node), code = "if actor then " .. code .. " end" }
end

function LiveStage:change(label, changes, tag)
    local lines = {}
    for i, change in ipairs(changes) do
        local setter = outline.is_body(change.component) and BODY_SETTERS[change.name]
        local value, field = json.to_lua(change.value), "c[" .. json.to_lua(change.name) .. "]"
        if change.entry then
            value = json.to_lua(change.value[change.entry])
            field = field .. "[" .. json.to_lua(change.entry) .. "]"
        end
        lines[i] = line_for(
            change.node,
            ("local c = actor:GetComponentByKey(%s); if c then %s end"):format(
                json.to_lua(change.component.key),
                setter and setter:format(value) or field .. " = " .. value
            )
        )
    end
    if #lines > 0 then self.play:edit(label, lines, tag and tag .. " " .. self.gesture_count) end
end

function LiveStage:evaluate(code)
    local node = self:active()
    if not (self.play.status.running or self.play.target) then
        return log.add("editor", "The game has ended. Go back on the timeline first.", "warning")
    end
    self.play:edit("Line at the prompt", { { code = code, actor = node and identity_of(node) } })
end

function LiveStage:add_component(node, type_name)
    local code = ("actor:AddComponent(%s)"):format(json.to_lua(type_name))
    self.play:edit("Add " .. type_name, { line_for(node, code) })
end

function LiveStage:remove_component(node, component)
    local code = ("actor:RemoveComponent(actor:GetComponentByKey(%s))"):format(
        json.to_lua(component.key)
    )
    self.play:edit("Remove " .. component.info.name, { line_for(node, code) })
end

function LiveStage:remove(nodes)
    local lines = {}
    for i, node in ipairs(nodes) do
        lines[i] = line_for(node, 'require("troupe").Actor.Destroy(actor)')
    end
    if #lines > 0 then self.play:edit("Delete", lines) end
end

local FIND_PARENT = 'local parent; for _, each in ipairs(require("troupe").Actor.FindAll(%s)) do '
    .. "if each:GetID() == %d then parent = each end end; "

---Only the parent can change: the order of a running game's actors is fixed.
function LiveStage:move(nodes, target, where)
    local parent, lines = where == "inside" and target or target and target.parent, {}
    local find = parent and FIND_PARENT:format(json.to_lua(parent.name), parent.id)
        or "local parent; "
    for _, node in ipairs(outline.topmost(nodes)) do
        if outline.contains(node, parent) then return end
        table.insert(lines, line_for(node, find .. "actor:SetParent(parent, true)"))
    end
    if #lines > 0 then self.play:edit("Move in the tree", lines) end
end

function LiveStage:place(kind, name)
    if kind ~= "template" then return false end
    local id = self.play.status.next_id
    local code = ('local _ = require("troupe").Actor.Instantiate(%s)'):format(json.to_lua(name))
    if not self.play:edit("Place " .. name, { { code = code } }) then return false end
    self.ids, self.listed = { id }, nil
    local node = self:active()
    if node and placement.lacks_transform(self, node) then self:add_component(node, "Transform") end
    return true
end

return LiveStage
