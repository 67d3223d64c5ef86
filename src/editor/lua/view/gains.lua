---How far an actor moves in the world for each unit of a script's own coordinates.
---
---They may be units, pixels or tiles, and y may point up. So a document is previewed once more with
---the numbers changed, and the draws are compared.
local slots = require("model.slots")

---@class Grip
---@field node Node
---@field handle Handle
---@field gain_x number
---@field gain_y number
---@field in_pixels boolean?

local gains = {}

---The draw that follows a handle best: its component's, or else the actor's first in the scene.
---@param by_actor table<integer, Footprint[]>
---@param id integer?
---@param handle Handle
---@return Footprint?
local function witness(by_actor, id, handle)
    local best = nil
    for _, footprint in ipairs(by_actor[id] or {}) do
        if footprint.key == handle.x.component.key then return footprint end
        if not best or (best.in_pixels and not footprint.in_pixels) then best = footprint end
    end
    return best
end

---@param footprints Footprint[]?
---@return table<integer, Footprint[]>
local function by_actor(footprints)
    local groups = {}
    for _, footprint in ipairs(footprints or {}) do
        groups[footprint.id] = groups[footprint.id] or {}
        table.insert(groups[footprint.id], footprint)
    end
    return groups
end

---A script that eases or drifts in its first frames measures a little off from what it means.
---@param measured number
---@param guess number
---@return number
local function settle(measured, guess)
    local ratio = math.abs(measured / guess)
    if ratio < 1e-4 then return guess end
    if math.abs(ratio - 1) < 0.15 then return measured < 0 and -guess or guess end
    return tonumber(("%.3g"):format(measured)) or guess
end

---Sets the gains of those that are scripted. They start as 1.
---@param stage Stage
---@param camera Viewpoint
---@param grips Grip[]
function gains.measure(stage, camera, grips)
    local session, status = stage:session(), stage:status()
    local scripted, ids, changes = {}, {}, {}
    for _, grip in ipairs(grips) do
        local handle, id = grip.handle, stage:actor_id(grip.node)
        if handle.scripted and id then
            table.insert(scripted, grip)
            ids[id] = true
            slots.write(changes, grip.node, handle.x, slots.read(handle.x) + 1)
            slots.write(changes, grip.node, handle.y, slots.read(handle.y) + 1)
        end
    end
    if #scripted == 0 or not (session and status and status.zoom and status.zoom > 0) then
        return
    end

    local before = by_actor(session:footprints(camera, ids))
    local after =
        by_actor(not stage.live and (stage --[[@as EditStage]]):try(changes, camera, ids) or nil)
    for _, grip in ipairs(scripted) do
        local id = stage:actor_id(grip.node)
        local from, to = witness(before, id, grip.handle), witness(after, id, grip.handle)
        grip.in_pixels = from and from.in_pixels
        local guess = grip.in_pixels and 1 / (status.pixels_per_unit * status.zoom) or 1
        grip.gain_x = from and to and settle(to.x - from.x, guess) or guess
        grip.gain_y = from and to and settle(to.y - from.y, guess) or guess
    end
end

return gains
