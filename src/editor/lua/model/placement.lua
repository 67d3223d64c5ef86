---Finds the properties that say where an actor is, how it is turned and how large it is.
---
---A game with the built-in Transform or a Rigidbody keeps them there. A classic game keeps them in
---its scripts, under names that can only be guessed.
local catalog = require("model.catalog")
local json = require("model.json")
local outline = require("model.outline")
local slots = require("model.slots")

---@class Handle
---@field x Slot
---@field y Slot
---@field scripted boolean Its units are whatever the script takes them to be.
---@field parent Matrix? From its coordinates to the world's.

local placement = {}

local PAIRS = {
    { "x", "y" },
    { "pos_x", "pos_y" },
    { "position_x", "position_y" },
    { "x_pos", "y_pos" },
    { "posX", "posY" },
    { "xPos", "yPos" },
    { "x_position", "y_position" },
    { "X", "Y" },
    { "start_x", "start_y" },
    { "startX", "startY" },
    { "spawn_x", "spawn_y" },
}
local VECTORS = { "position", "pos" }
local ROTATIONS = { "rotation", "rotation_degrees", "rot", "angle" }
local SCALES = {
    { scale_x = "x", scale_y = "y" },
    { x_scale = "x", y_scale = "y" },
    { scaleX = "x", scaleY = "y" },
    { scale = false },
}
local SIZES = {
    { width = "x", height = "y" },
    { w = "x", h = "y" },
    { radius = false },
    { size = false },
}
local BODY_SIZES = {
    box = { width = "x", height = "y", trigger_width = "x", trigger_height = "y" },
    circle = { radius = false, trigger_radius = false },
}

---@param component ComponentView
---@return Handle[]
local function handles_in(component)
    local handles = {}
    local function offer(x, y)
        if not (x and y) then return end
        table.insert(handles, { x = x, y = y, scripted = not component.info.native })
    end
    for _, pair in ipairs(PAIRS) do
        local x, y = slots.at(component, pair[1]), slots.at(component, pair[2])
        offer(x, y)
    end
    for _, name in ipairs(VECTORS) do
        local is_array = json.is_array(outline.value(component, name))
        offer(
            slots.at(component, name, is_array and 1 or "x"),
            slots.at(component, name, is_array and 2 or "y")
        )
    end
    return handles
end

---@param handle Handle
---@return boolean
local function is_given(handle)
    local component = handle.x.component
    return outline.given(component, handle.x.name) ~= nil
        or outline.given(component, handle.y.name) ~= nil
end

---A script with both `x` and `start_x` is placed by the one that its file sets.
---@param component ComponentView?
---@return Handle?
local function handle_in(component)
    local handles = component and handles_in(component) or {}
    for _, handle in ipairs(handles) do
        if is_given(handle) then return handle end
    end
    return handles[1]
end

---@param components ComponentView[]
---@param type_name string
---@return ComponentView?
local function first_of_type(components, type_name)
    for _, component in ipairs(components) do
        if component.info.name == type_name then return component end
    end
    return nil
end

---The Rigidbody, if it is what places the actor.
---@param components ComponentView[]
---@return ComponentView?
local function leading_body(components)
    local body = first_of_type(components, "Rigidbody")
    local handle = handle_in(body)
    if not (body and handle) then return nil end
    local leads = is_given(handle) or outline.given(body, "rotation") ~= nil
    return (leads or not first_of_type(components, "Transform")) and body or nil
end

---From an actor's own coordinates to the world's, by the built-in Transforms.
---@param stage Stage
---@param node Node?
---@return Matrix
function placement.matrix(stage, node)
    local matrix = Matrix.TRS()
    while node do
        local components = stage:components(node)
        local transform = first_of_type(components, "Transform")
        if transform and transform.info.native then
            local body = not stage.live and leading_body(components)
            local function get(component, name)
                return tonumber(outline.value(component, name)) or 0
            end
            local place = body or transform
            matrix = Matrix.TRS(
                get(place, "x"),
                get(place, "y"),
                get(place, "rotation"),
                get(transform, "scale_x"),
                get(transform, "scale_y")
            ) * matrix
            if body then break end
        end
        node = node.parent
    end
    return matrix
end

---All of these move together. The first is the one to measure from.
---@param stage Stage
---@param node Node
---@return Handle[]
function placement.handles(stage, node)
    local components = stage:components(node)
    local handles = { (handle_in(leading_body(components))) }
    local transform = handle_in(first_of_type(components, "Transform"))
    if
        transform and (#handles == 0 or stage.live or (transform.scripted and is_given(transform)))
    then
        if not transform.scripted then transform.parent = placement.matrix(stage, node.parent) end
        table.insert(handles, transform)
    end
    if #handles > 0 then return handles end

    local fallback
    for _, component in ipairs(components) do
        local handle = handle_in(component)
        if handle and is_given(handle) then table.insert(handles, handle) end
        fallback = fallback or handle
    end
    return #handles > 0 and handles or { fallback }
end

---Whether it has built-in components, which follow a Transform, and nothing to place them. A
---template that is written for maps is like that, since a map adds the Transform.
---@param stage Stage
---@param node Node
---@return boolean
function placement.lacks_transform(stage, node)
    local has_follower = false
    for _, component in ipairs(stage:components(node)) do
        local info, handle = component.info, handle_in(component)
        local places = info.name == "Transform" or outline.is_body(component)
        if places or (handle and handle.scripted) then return false end
        has_follower = has_follower or info.native == true
    end
    return has_follower and catalog.find("Transform").native == true
end

---Where a handle is in the world, if a script's numbers are units.
---@param handle Handle
---@return number x
---@return number y
function placement.position(handle)
    local x, y = slots.read(handle.x) or 0, slots.read(handle.y) or 0
    if not handle.parent then return x, y end
    return handle.parent:TransformPoint(x, y)
end

---@param component ComponentView
---@return Slot?
local function rotation_in(component)
    for _, name in ipairs(ROTATIONS) do
        local slot = slots.at(component, name)
        if slot then return slot end
    end
    return nil
end

---@param stage Stage
---@param node Node
---@return Slot[]
function placement.rotations(stage, node)
    local found = {}
    for _, handle in ipairs(placement.handles(stage, node)) do
        found[#found + 1] = rotation_in(handle.x.component)
    end
    for _, component in ipairs(stage:components(node)) do
        found[1] = found[1] or rotation_in(component)
    end
    return found
end

---@param component ComponentView
---@param axes table<string, string|false>
---@return Slot[]? slots Nil unless it has them all.
local function sizes_in(component, axes)
    local found = {}
    for name, axis in pairs(axes) do
        local slot = slots.at(component, name)
        if not slot then return nil end
        slot.axis = axis or nil
        table.insert(found, slot)
    end
    table.sort(found, function(a, b)
        if a.axis ~= b.axis then return a.axis == "x" end
        return a.name < b.name
    end)
    return found
end

---@param stage Stage
---@param node Node
---@return Slot[]
function placement.sizes(stage, node)
    local components = stage:components(node)
    local transform = first_of_type(components, "Transform")
    local body = not stage.live and first_of_type(components, "Rigidbody")
    local function search(candidates, guesses)
        for _, component in ipairs(candidates) do
            for _, axes in ipairs(guesses) do
                local found = sizes_in(component, axes)
                if found then return found end
            end
        end
        return nil
    end
    local scripts = {}
    for _, component in ipairs(components) do
        if not component.info.native then table.insert(scripts, component) end
    end
    return search({ transform }, SCALES)
        or search(components, SCALES)
        or (body and search({ body }, { BODY_SIZES[outline.value(body, "collider_type")] }))
        or search(scripts, SIZES)
        or {}
end

---@param matrix Matrix
---@return boolean
function placement.mirrors(matrix)
    local x, y = matrix:TransformPoint(0, 0)
    local ax, ay = matrix:TransformPoint(1, 0)
    local bx, by = matrix:TransformPoint(0, 1)
    return (ax - x) * (by - y) < (ay - y) * (bx - x)
end

---The changes that keep an actor where it is when it gets another parent.
---@param stage Stage
---@param node Node
---@param parent Node?
---@param changes Change[]
function placement.keep_pose(stage, node, parent, changes)
    local handle = placement.handles(stage, node)[1]
    local outer = placement.matrix(stage, parent)
    local invertible, inverse = pcall(outer.Inverse, outer)
    if not (handle and handle.parent and invertible) then return end
    local transform, matrix = handle.x.component, inverse * placement.matrix(stage, node)
    local function put(name, number)
        local slot = slots.at(transform, name)
        if slot then slots.write(changes, node, slot, number) end
    end
    local x, y = matrix:TransformPoint(0, 0)
    local ax, ay = matrix:TransformPoint(1, 0)
    local bx, by = matrix:TransformPoint(0, 1)
    local sign = (tonumber(outline.value(transform, "scale_x")) or 1) < 0 and -1 or 1
    local scale_x = sign * math.sqrt((ax - x) ^ 2 + (ay - y) ^ 2)
    local rotation = math.deg(math.atan(sign * (ay - y), sign * (ax - x)))
    local former = tonumber(outline.value(transform, "rotation")) or 0
    put("x", x)
    put("y", y)
    put("rotation", rotation + 360 * math.floor((former - rotation) / 360 + 0.5))
    put("scale_x", scale_x)
    put("scale_y", ((ax - x) * (by - y) - (ay - y) * (bx - x)) / scale_x)
end

return placement
