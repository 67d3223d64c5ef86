---Changes to the text of a scene or a template, in terms of actors. Each returns the new text.
local json = require("model.json")
local native = require("native")

---@class Change
---@field node Node
---@field component ComponentView
---@field name string
---@field value any Nil takes the property out.
---@field entry (string|integer)? The only entry of a table that differs.

local edits = {}

---Sets a member, making the objects that lead to it as far up as the actor.
---@param text string
---@param actor JsonPath
---@param path JsonPath
---@param value string
---@return string
local function set_within(text, actor, path, value)
    local changed, problem = native.json_set(text, path, value)
    if changed then return changed end
    assert(#path > #actor + 1, problem)
    local entry = json.encode(path[#path]) .. ": " .. value
    return set_within(text, actor, json.parent(path), "{ " .. entry .. " }")
end

---Removes a member or an item, and then the containers within the actor that this leaves empty.
---@param text string
---@param actor JsonPath
---@param path JsonPath
---@return string
local function remove_within(text, actor, path)
    local changed = native.json_remove(text, path)
    if not changed then return text end
    local parent = json.parent(path)
    local rest = #parent > #actor and native.json_copy(changed, parent)
    return (rest == "{}" or rest == "[]") and remove_within(changed, actor, parent) or changed
end

---Of a table, only the entry that differs is written, so that the others keep their spellings.
---@param text string
---@param change Change
---@return string
local function apply_one(text, change)
    local actor, component = assert(change.node.path), change.component
    local spelling = component.spellings[change.name] or change.name
    local path = json.path(actor, "components", component.key, spelling)
    if change.value == nil then return remove_within(text, actor, path) end
    local entry = change.entry
    return entry and native.json_set(text, json.path(path, entry), json.encode(change.value[entry]))
        or set_within(text, actor, path, json.encode(change.value))
end

---@param text string
---@param changes Change[]
---@return string
function edits.apply(text, changes)
    for _, change in ipairs(changes) do
        text = apply_one(text, change)
    end
    return text
end

---@param text string
---@param node Node
---@param name string?
---@return string
function edits.set_name(text, node, name)
    local path = json.path(node.path, "name")
    if not name then return remove_within(text, node.path, path) end
    return set_within(text, node.path, path, json.encode(name))
end

---An object with a member on each line, indented as the text is.
---@param text string
---@param members string[]
---@return string
function edits.block(text, members)
    local line = "\n" .. native.json_indent(text)
    return "{" .. line .. table.concat(members, ",\n"):gsub("\n", line) .. "\n}"
end

---@param text string
---@param node Node
---@param key string
---@param type_name string
---@return string
function edits.add_component(text, node, key, type_name)
    local value = ('{ "type": %s }'):format(json.encode(type_name))
    local path = json.path(node.path, "components", key)
    local is_first = not json.is_object(node.layers[#node.layers].components)
    if is_first and edits.copy(text, node):find("\n") then
        path, value = json.parent(path), edits.block(text, { json.encode(key) .. ": " .. value })
    end
    return set_within(text, node.path, path, value)
end

---@param text string
---@param node Node
---@param key string
---@return string
function edits.remove_component(text, node, key)
    return remove_within(text, node.path, json.path(node.path, "components", key))
end

---@param text string
---@param node Node
---@return string
function edits.copy(text, node)
    if #node.path == 0 then return (text:gsub("\r\n?", "\n"):match("^%s*(.-)%s*$")) end
    return (assert(native.json_copy(text, node.path)))
end

---An actor as the file of a template, where its own template is named by `extends`.
---@param actor string
---@param node Node
---@return string
function edits.as_template(actor, node)
    if not node.template then return actor end
    actor = native.json_remove(actor, { "template" }) or actor
    return (assert(native.json_set(actor, { "extends" }, json.encode(node.template))))
end

---Puts actors at `place` and after it.
---@param text string
---@param place JsonPath
---@param actors string[]
---@return string
---@return JsonPath[] paths Where they are.
function edits.insert(text, place, actors)
    local array, paths = json.parent(place), {}
    for i, actor in ipairs(actors) do
        paths[i] = json.path(array, place[#place] + i - 1)
        text = native.json_insert(text, paths[i], actor)
            or assert(
                native.json_insert(assert(native.json_set(text, array, "[]")), paths[i], actor)
            )
    end
    return text, paths
end

---@param text string
---@param nodes Node[] By id, and none under another.
---@return string
function edits.remove(text, nodes)
    for i = #nodes, 1, -1 do
        local node = nodes[i]
        text = remove_within(text, node.parent and node.parent.path or { "actors" }, node.path)
    end
    return text
end

---Whether a place is in the array that an actor is in, or under an item of that.
---@param place JsonPath
---@param actor JsonPath
---@return boolean
local function shares_array(place, actor)
    for i = 1, #actor - 1 do
        if place[i] ~= actor[i] then return false end
    end
    return true
end

---Where a place ends up once the actor at `removed` is gone.
---@param place JsonPath
---@param removed JsonPath
local function close_gap(place, removed)
    local last = #removed
    if shares_array(place, removed) and place[last] > removed[last] then
        place[last] = place[last] - 1
    end
end

---Where a later place ends up once there is a new actor at `added`.
---@param place JsonPath
---@param added JsonPath
function edits.open_gap(place, added)
    if shares_array(place, added) then place[#added] = place[#added] + 1 end
end

---@param text string
---@param nodes Node[] By id, and none under another.
---@param place JsonPath As it is before they leave. It is not under any of them.
---@return string
---@return JsonPath[] paths
function edits.move(text, nodes, place)
    local actors = {}
    place = json.path(place)
    for i = #nodes, 1, -1 do
        actors[i] = edits.copy(text, nodes[i])
        close_gap(place, nodes[i].path)
    end
    return edits.insert(edits.remove(text, nodes), place, actors)
end

return edits
