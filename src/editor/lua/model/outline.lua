---A document's actors and components, with their templates laid under them as the engine does.
local catalog = require("model.catalog")
local json = require("model.json")
local workspace = require("model.workspace")

---An actor, in a document or in the running game.
---@class Node
---@field id integer In a document, its place in the order of creation, from 1.
---@field name string
---@field parent Node?
---@field children Node[]
---@field template string?
---@field locked boolean? It is a template's child, so this document cannot change it.
---@field path JsonPath? Where the document has it.
---@field layers table[]? The objects that describe it: its templates', then its own.
---@field components ComponentView[]? Once they have been asked for.

---@class ComponentView
---@field key string
---@field info TypeInfo
---@field own table<string, any> What the document gives it, or what it has in the running game.
---@field inherited table<string, any> What templates give it.
---@field spellings table<string, string> The alias under which `own` has a property.
---@field names string[] Those in `own` and `inherited`.
---@field from_template boolean?

local outline = {}

local DEEPEST, MOST_NODES = 64, 500000

---@param value any
---@return string?
local function name_in(value)
    return type(value) == "string" and value ~= "" and value or nil
end

---@param object table
---@return table
local function components_in(object)
    return json.is_object(object.components) and object.components or {}
end

---A template's own `template` counts only in a file that classic engines would refuse.
---@param root table
---@return string?
local function base_of_template(root)
    if root.extends then return name_in(root.extends) end
    local components = components_in(root)
    for _, key in ipairs(components) do
        if json.is_object(components[key]) and not components[key].type then
            return name_in(root.template)
        end
    end
    return nil
end

---@param object table
---@param base string?
---@return table[]
local function layers_of(object, base)
    local layers, seen = { object }, { [object] = true }
    local root = base and workspace.template(base)
    while root and not seen[root] do
        table.insert(layers, 1, root)
        seen[root] = true
        base = base_of_template(root)
        root = base and workspace.template(base)
    end
    return layers
end

local add_node

---@param nodes Node[]
---@param array any
---@param parent Node?
---@param path JsonPath? Nil for the children of a template.
---@param open table<table, true> The arrays that are being added, against a template in itself.
---@param depth integer
local function add_children(nodes, array, parent, path, open, depth)
    if not json.is_array(array) or open[array] or depth > DEEPEST then return end
    open[array] = true
    for index, object in ipairs(array) do
        if json.is_object(object) and #nodes < MOST_NODES then
            local node = { parent = parent, path = path and json.path(path, index) }
            node.template = name_in(object.template or object.extends)
            add_node(nodes, node, object, open, depth)
        end
    end
    open[array] = nil
end

---@param nodes Node[]
---@param node table Has its `parent`, `path` and `template`.
---@param object table
---@param open table<table, true>
---@param depth integer
function add_node(nodes, node, object, open, depth)
    node.id, node.name, node.children, node.locked = #nodes + 1, "", {}, not node.path
    node.layers = layers_of(object, node.template)
    nodes[node.id] = node
    if node.parent then table.insert(node.parent.children, node) end
    for _, layer in ipairs(node.layers) do
        if type(layer.name) == "string" then node.name = layer.name end
        if layer.children then
            local path = layer == object and node.path and json.path(node.path, "children") or nil
            add_children(nodes, layer.children, node, path, open, depth + 1)
        end
    end
end

---@param document Document
---@return Node[] nodes By id.
function outline.nodes(document)
    local nodes, root = {}, document.root
    if root and document.kind == "template" then
        add_node(nodes, { path = {}, template = base_of_template(root) }, root, {}, 0)
    elseif root then
        add_children(nodes, root.actors, nil, { "actors" }, {}, 0)
    end
    return nodes
end

---@param key string
---@param type_name string
---@return ComponentView
function outline.new_component(key, type_name)
    local info = catalog.find(type_name)
    return { key = key, info = info, own = {}, inherited = {}, spellings = {}, names = {} }
end

---@param component ComponentView
---@param object table
---@param is_own boolean
function outline.lay_over(component, object, is_own)
    for _, spelling in ipairs(object) do
        local name = component.info.aliases[spelling] or spelling
        if component.own[name] == nil and component.inherited[name] == nil then
            table.insert(component.names, name)
        end
        (is_own and component.own or component.inherited)[name] = object[spelling]
        if is_own then component.spellings[name] = spelling end
    end
end

---In the order in which they run.
---@param node Node
---@return ComponentView[]
function outline.components(node)
    if node.components then return node.components end
    local by_key, list = {}, {}
    for i, layer in ipairs(node.layers) do
        local objects, is_own = components_in(layer), i == #node.layers and not node.locked
        for _, key in ipairs(objects) do
            local object = json.is_object(objects[key]) and objects[key] or {}
            local type_name, known = name_in(object.type), by_key[key]
            if not known or (type_name and catalog.find(type_name).name ~= known.info.name) then
                by_key[key] = outline.new_component(key, type_name or "?")
                by_key[key].from_template = not is_own
            end
            outline.lay_over(by_key[key], object, is_own)
        end
    end
    for _, component in pairs(by_key) do
        table.insert(list, component)
    end
    table.sort(list, function(a, b)
        return a.key < b.key
    end)
    node.components = list
    return list
end

---What the document or a template says, if either does.
---@param component ComponentView
---@param name string
---@return any
function outline.given(component, name)
    if component.own[name] ~= nil then return component.own[name] end
    return component.inherited[name]
end

---@param component ComponentView
---@param name string
---@return any
function outline.value(component, name)
    local given = outline.given(component, name)
    if given ~= nil then return given end
    return component.info.defaults[name]
end

---Whether it is the built-in Rigidbody.
---@param component ComponentView
---@return boolean
function outline.is_body(component)
    return component.info.name == "Rigidbody" and component.info.native == true
end

---@param ancestor Node
---@param node Node?
---@return boolean
function outline.contains(ancestor, node)
    while node and node ~= ancestor do
        node = node.parent
    end
    return node ~= nil
end

---Those that are not under another of them, by id.
---@param nodes Node[]
---@return Node[]
function outline.topmost(nodes)
    local among, topmost = {}, {}
    for _, node in ipairs(nodes) do
        among[node] = true
    end
    for _, node in ipairs(nodes) do
        local above = node.parent
        while above and not among[above] do
            above = above.parent
        end
        if not above then table.insert(topmost, node) end
    end
    table.sort(topmost, function(a, b)
        return a.id < b.id
    end)
    return topmost
end

---@param node Node
---@return string
function outline.title(node)
    return node.name ~= "" and node.name or node.template or "(no name)"
end

return outline
