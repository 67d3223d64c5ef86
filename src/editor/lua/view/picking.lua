---Which actor is where: by what it has drawn, or by a marker if it has drawn nothing.
local Camera = require("view.camera")
local placement = require("model.placement")
local style = require("style")

---@alias Marker { node: Node, x: number, y: number }

local picking = {}

local MOST_MARKERS = 500
local MARKER_REACH, PICK_REACH = 8, 2 -- Points.

---@param footprints Footprint[]
---@return Box?
function picking.bounds(footprints)
    local left, top, right, bottom = math.huge, math.huge, -math.huge, -math.huge
    for _, footprint in ipairs(footprints) do
        for i = 1, 7, 2 do
            left, right = math.min(left, footprint[i]), math.max(right, footprint[i])
            top, bottom = math.min(top, footprint[i + 1]), math.max(bottom, footprint[i + 1])
        end
    end
    return #footprints > 0 and { x = left, y = top, w = right - left, h = bottom - top } or nil
end

---@param stage Stage
---@param camera Viewpoint
---@param nodes Node[]
---@return Footprint[] footprints Theirs and their descendants'.
function picking.footprints(stage, camera, nodes)
    local session = stage:session()
    return session and #nodes > 0 and session:footprints(camera, stage:family_ids(nodes)) or {}
end

---@param box Box
---@param x number
---@param y number
---@return boolean
local function holds(box, x, y)
    return x >= box.x and x <= box.x + box.w and y >= box.y and y <= box.y + box.h
end

---The point that an actor is held by. A script's numbers may not be units, so its draws decide.
---@param stage Stage
---@param camera Viewpoint
---@param node Node
---@return number? x
---@return number? y
function picking.pivot(stage, camera, node)
    local handle = placement.handles(stage, node)[1]
    if handle and not handle.scripted then return placement.position(handle) end
    local footprints = picking.footprints(stage, camera, { node })
    local first = footprints[1]
    for _, footprint in ipairs(footprints) do
        if handle and footprint.key == handle.x.component.key then
            return footprint.x, footprint.y
        end
    end
    if handle then
        local x, y = placement.position(handle)
        if not first or holds(picking.bounds(footprints), x, y) then return x, y end
    end
    return first and first.x, first and first.y
end

---@param stage Stage
---@return Marker[]
function picking.markers(stage)
    local session, markers, asked = stage:session(), {}, 0
    local drawers = session and session:drawers() or {}
    for _, node in ipairs(stage:nodes()) do
        if not node.locked and not drawers[stage:actor_id(node) or -1] then
            local handle = placement.handles(stage, node)[1]
            if handle then
                local x, y = placement.position(handle)
                table.insert(markers, { node = node, x = x, y = y })
            end
            asked = asked + 1
            if asked == MOST_MARKERS then break end
        end
    end
    return markers
end

---A sky or a vignette would otherwise take every click.
---@param footprint Footprint
---@param status SessionStatus
---@return boolean
local function is_backdrop(footprint, status)
    local box, screen = assert(picking.bounds({ footprint })), Camera.game_area(status)
    return box.w * box.h > screen.w * screen.h / 3
end

---@param stage Stage
---@param camera Viewpoint
---@param markers Marker[]
---@param x number
---@param y number
---@return Node[] nodes The likeliest first.
---@return integer foreground How many of them are not backdrops.
---@return boolean spawned Something is there that is in no document.
function picking.at(stage, camera, markers, x, y)
    local session, status = stage:session(), stage:status()
    local reach = style.px(PICK_REACH) / camera.scale
    local box = { x = x - reach, y = y - reach, w = 2 * reach, h = 2 * reach }
    local footprints = session and session:footprints(camera, nil, box) or {}
    local nodes, seen, spawned = {}, {}, false
    local function offer(node)
        spawned = spawned or not node
        if not node or seen[node.id] then return end
        seen[node.id] = true
        table.insert(nodes, node)
    end
    local function offer_drawn(backdrops)
        for i = #footprints, 1, -1 do
            if is_backdrop(footprints[i], status) == backdrops then
                offer(stage:node_of_actor(footprints[i].id))
            end
        end
    end
    offer_drawn(false)
    for _, marker in ipairs(markers) do
        local distance = math.max(math.abs(marker.x - x), math.abs(marker.y - y)) * camera.scale
        if distance <= style.px(MARKER_REACH) then offer(marker.node) end
    end
    local foreground = #nodes
    offer_drawn(true)
    return nodes, foreground, spawned
end

---Those that touch a box, but for backdrops that reach out of it.
---@param stage Stage
---@param camera Viewpoint
---@param markers Marker[]
---@param box Box
---@return Node[]
function picking.within(stage, camera, markers, box)
    local session, nodes = stage:session(), {}
    for _, footprint in ipairs(session and session:footprints(camera, nil, box) or {}) do
        local inside = holds(box, footprint[1], footprint[2])
            and holds(box, footprint[5], footprint[6])
        if inside or not is_backdrop(footprint, stage:status()) then
            nodes[#nodes + 1] = stage:node_of_actor(footprint.id)
        end
    end
    for _, marker in ipairs(markers) do
        if holds(box, marker.x, marker.y) then table.insert(nodes, marker.node) end
    end
    return nodes
end

return picking
