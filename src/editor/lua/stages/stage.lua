---What the panels work on: a document as edited, or the game as it runs.

---@class Stage
---@field live boolean
---@field folded table<integer, boolean> By id: nodes that the user has folded or unfolded.
---@field nodes fun(self: Stage): Node[] Parents before their children.
---@field node fun(self: Stage, id: integer): Node?
---@field components fun(self: Stage, node: Node): ComponentView[]
---@field selection fun(self: Stage): integer[]
---@field set_selection fun(self: Stage, ids: integer[])
---@field session fun(self: Stage): Session?
---@field status fun(self: Stage): SessionStatus?
---@field picture_version fun(self: Stage): any Differs whenever what is drawn may.
---@field problem fun(self: Stage): string?
---@field actor_id fun(self: Stage, node: Node): integer?
---@field node_of_actor fun(self: Stage, id: integer): Node? The one that a click on it selects.
---@field evaluate fun(self: Stage, code: string)
---@field change fun(self: Stage, label: string, changes: Change[], tag: string?)
---@field begin_drag fun(self: Stage) Until the gesture ends, the draws are the drag's to move.
---@field end_gesture fun(self: Stage)
---@field cancel_gesture fun(self: Stage)
---@field add_component fun(self: Stage, node: Node, type_name: string)
---@field remove_component fun(self: Stage, node: Node, component: ComponentView)
---@field remove fun(self: Stage, nodes: Node[])
---@field move fun(self: Stage, nodes: Node[], target: Node?, where: string)
---@field place fun(self: Stage, kind: AssetKind, name: string, parent: Node?): boolean
---@field undo fun(self: Stage)
---@field redo fun(self: Stage)
---@field undo_label fun(self: Stage): string?
---@field redo_label fun(self: Stage): string?
local Stage = {}
Stage.__index = Stage

---@return Node[]
function Stage:selected()
    local nodes = {}
    for _, id in ipairs(self:selection()) do
        nodes[#nodes + 1] = self:node(id)
    end
    return nodes
end

---Those of them that can be changed.
---@return Node[]
function Stage:editable()
    local nodes = {}
    for _, node in ipairs(self:selected()) do
        if not node.locked then table.insert(nodes, node) end
    end
    return nodes
end

---@return table<integer, true>
function Stage:selected_ids()
    local set = {}
    for _, id in ipairs(self:selection()) do
        set[id] = true
    end
    return set
end

---The one that the inspector shows.
---@return Node?
function Stage:active()
    local ids = self:selection()
    return #ids > 0 and self:node(ids[#ids]) or nil
end

---@param nodes Node[]
---@param how "add"|"toggle"|nil By default they replace the selection.
function Stage:select(nodes, how)
    local was_selected, given, ids = how and self:selected_ids() or {}, {}, {}
    for _, node in ipairs(nodes) do
        given[node.id] = true
    end
    for _, id in ipairs(how and self:selection() or {}) do
        if not given[id] then table.insert(ids, id) end
    end
    for _, node in ipairs(nodes) do
        if given[node.id] and not (how == "toggle" and was_selected[node.id]) then
            table.insert(ids, node.id)
        end
        given[node.id] = nil
    end
    self:set_selection(ids)
end

---What dropping a script on an actor does.
---@param node Node
---@param type_name string
function Stage:give_script(node, type_name)
    self:select({ node })
    self:add_component(node, type_name)
end

---The actors of these nodes, and of all under them.
---@param nodes Node[]
---@return IdSet
function Stage:family_ids(nodes)
    local ids, waiting = {}, table.move(nodes, 1, #nodes, 1, {})
    while #waiting > 0 do
        local node = table.remove(waiting)
        local id = self:actor_id(node)
        if id then ids[id] = true end
        table.move(node.children, 1, #node.children, #waiting + 1, waiting)
    end
    return ids
end

return Stage
