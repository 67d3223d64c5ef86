---One drag that moves, turns or scales the selection.
---
---Each step works from the values at the start. The draws that are on screen are nudged to match,
---so the game does not have to run for the drag to show.
local gains = require("view.gains")
local picking = require("view.picking")
local placement = require("model.placement")
local slots = require("model.slots")

---@alias Axis "x"|"y"|nil
---@alias Held { node: Node, x: number, y: number, ids: IdSet, slots: Slot[], degrees: number }

---@class Drag
---@field tool "move"|"rotate"|"scale"
---@field axis Axis
---@field pivot_x number Where the active actor is now.
---@field pivot_y number
---@field degrees number The angle of its axes at the start.
---@field readout string
---@field private stage Stage
---@field private camera ViewCamera
---@field private held Held[] The active actor is the last.
---@field private grips Grip[]
---@field private ids IdSet
---@field private from_x number
---@field private from_y number
---@field private shown { dx: number, dy: number, turn: number, sx: number, sy: number }
---@field private changes Change[]?
local Drag = {}
Drag.__index = Drag

local LABELS = { move = "Move", rotate = "Rotate", scale = "Scale" }
local SNAP_DEGREES, SNAP_FACTOR, LEAST_FACTOR = 15, 0.25, 0.01
local LARGE_TEXT = 200000 -- Bytes. A larger document is changed only when the drag ends.

---@param value number
---@param step number
---@return number
local function round_to(value, step)
    return (value / step + 0.5) // 1 * step
end

---The angle of an actor's own x axis in the world.
---@param stage Stage
---@param node Node
---@return number
function Drag.angle_of(stage, node)
    local handle, slot = placement.handles(stage, node)[1], placement.rotations(stage, node)[1]
    if not (handle and handle.parent) then return slot and slots.read(slot) or 0 end
    local matrix = placement.matrix(stage, node)
    local x, y = matrix:TransformPoint(0, 0)
    local along_x, along_y = matrix:TransformPoint(1, 0)
    return math.deg(math.atan(along_y - y, along_x - x))
end

---Whether a built-in Transform above it, which is also selected, takes it along.
---@param stage Stage
---@param node Node
---@param selected table<integer, true>
---@return boolean
local function is_carried(stage, node, selected)
    local handle, above = placement.handles(stage, node)[1], node.parent
    while handle and handle.parent and above do
        local outer = selected[above.id] and placement.handles(stage, above)[1]
        if outer and not outer.scripted then return true end
        above = above.parent
    end
    return false
end

---@private
---@param node Node
function Drag:take_hold(node)
    local stage = self.stage
    local handles = placement.handles(stage, node)
    local found = self.tool == "rotate" and placement.rotations(stage, node)
        or self.tool == "scale" and placement.sizes(stage, node)
        or handles
    if #found == 0 then return end
    local carries = not (handles[1] and handles[1].scripted)
    local ids = carries and stage:family_ids({ node }) or { [stage:actor_id(node) or -1] = true }
    local x, y = picking.pivot(stage, self.camera, node)
    table.insert(self.held, {
        node = node,
        x = x or 0,
        y = y or 0,
        ids = ids,
        slots = found,
        degrees = Drag.angle_of(stage, node),
    })
    for id in pairs(ids) do
        self.ids[id] = true
    end
    for _, handle in ipairs(self.tool == "move" and handles or {}) do
        table.insert(self.grips, { node = node, handle = handle, gain_x = 1, gain_y = 1 })
    end
end

---Nil if nothing that is selected has the properties for it.
---@param stage Stage
---@param camera ViewCamera
---@param tool "move"|"rotate"|"scale"
---@param axis Axis
---@param x number? Where it starts. By default, at the pivot.
---@param y number?
---@return Drag?
function Drag.begin(stage, camera, tool, axis, x, y)
    local self = setmetatable({
        stage = stage,
        camera = camera,
        tool = tool,
        axis = axis,
        held = {},
        grips = {},
        ids = {},
        readout = "",
        shown = { dx = 0, dy = 0, turn = 0, sx = 1, sy = 1 },
    }, Drag)
    local selected = stage:selected_ids()
    for _, node in ipairs(stage:editable()) do
        if not is_carried(stage, node, selected) then self:take_hold(node) end
    end
    local active = self.held[#self.held]
    if not active then return nil end
    gains.measure(stage, camera, self.grips)
    self.pivot_x, self.pivot_y, self.degrees = active.x, active.y, active.degrees
    self.from_x, self.from_y = x or active.x, y or active.y
    stage:begin_drag()
    return self
end

---@private
---@param ids IdSet
---@param motion Matrix
---@param turn number
---@param sx number
---@param sy number
function Drag:nudge(ids, motion, turn, sx, sy)
    local session = self.stage:session()
    if session then session:nudge(ids, motion, turn, sx, sy) end
end

---@private
---@param changes Change[]
---@param node Node
---@param slot Slot
---@param value number
function Drag:write(changes, node, slot, value)
    slots.write(changes, node, slot, value, self.stage.live)
end

---@private
---@param changes Change[]
---@param grip Grip
---@param dx number
---@param dy number
---@param exact boolean Otherwise the result has no more digits than the pointer can give.
function Drag:move_grip(changes, grip, dx, dy, exact)
    local handle = grip.handle
    local x, y = slots.read(handle.x), slots.read(handle.y)
    local new_x, new_y = x + dx / grip.gain_x, y + dy / grip.gain_y
    local pixel = 1 / (self.camera.scale * math.abs(grip.gain_x))
    if handle.parent then
        local invertible, inverse = pcall(handle.parent.Inverse, handle.parent)
        if not invertible then return end
        local world_x, world_y = placement.position(handle)
        new_x, new_y = inverse:TransformPoint(world_x + dx, world_y + dy)
        local beside_x, beside_y = inverse:TransformPoint(world_x + dx + pixel, world_y + dy)
        pixel = math.max(math.abs(beside_x - new_x), math.abs(beside_y - new_y), 1e-4)
    end
    local step = grip.in_pixels and 1
        or exact and 1e-4
        or math.min(10 ^ (math.log(pixel, 10) // 1), 1)
    self:write(
        changes,
        grip.node,
        handle.x,
        math.abs(new_x - x) < 1e-6 and x or round_to(new_x, step)
    )
    self:write(
        changes,
        grip.node,
        handle.y,
        math.abs(new_y - y) < 1e-6 and y or round_to(new_y, step)
    )
end

---@private
---@param dx number In units, from the start.
---@param dy number
---@param grid number? To snap to.
---@param exact boolean?
---@return Change[]
function Drag:move_by(dx, dy, grid, exact)
    local active, changes = self.held[#self.held], {}
    local lead = self.grips[#self.grips - #active.slots + 1]
    if grid then
        local x, y = placement.position(lead.handle)
        x, y = x * lead.gain_x, y * lead.gain_y
        dx, dy = round_to(x + dx, grid) - x, round_to(y + dy, grid) - y
    end
    dx, dy = self.axis == "y" and 0 or dx, self.axis == "x" and 0 or dy
    for _, grip in ipairs(self.grips) do
        self:move_grip(changes, grip, dx, dy, exact or grid ~= nil)
    end
    self:nudge(self.ids, Matrix.TRS(dx - self.shown.dx, dy - self.shown.dy), 0, 1, 1)
    self.shown.dx, self.shown.dy = dx, dy
    self.pivot_x, self.pivot_y = active.x + dx, active.y + dy
    self.readout = ("%+.2f  %+.2f"):format(dx, dy)
    return changes
end

---@private
---@param x number
---@param y number
---@param snap boolean
---@return Change[]
function Drag:turn_to(x, y, snap)
    local active, changes, shown = self.held[#self.held], {}, self.shown.turn
    local turn = math.deg(
        math.atan(y - active.y, x - active.x)
            - math.atan(self.from_y - active.y, self.from_x - active.x)
    )
    turn = turn + round_to(shown - turn, 360)
    local start = slots.read(active.slots[1])
    turn = round_to(start + turn, snap and SNAP_DEGREES or 1) - start
    for _, held in ipairs(self.held) do
        local handle = placement.handles(self.stage, held.node)[1]
        local sign = handle and handle.parent and placement.mirrors(handle.parent) and -1 or 1
        for _, slot in ipairs(held.slots) do
            self:write(changes, held.node, slot, slots.read(slot) + sign * turn)
        end
        local about = Matrix.TRS(held.x, held.y, turn - shown) * Matrix.TRS(-held.x, -held.y)
        self:nudge(held.ids, about, turn - shown, 1, 1)
    end
    self.shown.turn, self.readout = turn, ("%g°"):format(start + turn)
    return changes
end

---@private
---@param x number
---@param y number
---@return number
function Drag:factor_at(x, y)
    local active = self.held[#self.held]
    local ux, uy = self.from_x - active.x, self.from_y - active.y
    if self.axis then
        local angle = math.rad(self.degrees + (self.axis == "y" and 90 or 0))
        ux, uy = math.cos(angle), math.sin(angle)
    end
    local start = (self.from_x - active.x) * ux + (self.from_y - active.y) * uy
    if math.abs(start) < 1e-9 then return 1 end
    return ((x - active.x) * ux + (y - active.y) * uy) / start
end

---@private
---@param x number
---@param y number
---@param snap boolean
---@return Change[]
function Drag:scale_to(x, y, snap)
    local step = snap and SNAP_FACTOR or LEAST_FACTOR
    local factor, changes = math.max(round_to(self:factor_at(x, y), step), step), {}
    local axis = self.held[#self.held].slots[1].axis and self.axis
    local sx, sy = axis == "y" and 1 or factor, axis == "x" and 1 or factor
    local more_x, more_y = sx / self.shown.sx, sy / self.shown.sy
    for _, held in ipairs(self.held) do
        for _, slot in ipairs(held.slots) do
            local by = slot.axis == "x" and sx or slot.axis == "y" and sy or factor
            self:write(changes, held.node, slot, slots.read(slot) * by)
        end
        local about = Matrix.TRS(held.x, held.y, held.degrees, more_x, more_y)
            * Matrix.TRS(0, 0, -held.degrees)
            * Matrix.TRS(-held.x, -held.y)
        self:nudge(held.ids, about, 0, more_x, more_y)
    end
    self.shown.sx, self.shown.sy, self.readout = sx, sy, ("×%g"):format(factor)
    return changes
end

---@private
function Drag:commit()
    if self.changes then self.stage:change(LABELS[self.tool], self.changes, "drag") end
    self.changes = nil
end

---@param x number The pointer, in units.
---@param y number
---@param grid number? With one, it snaps.
function Drag:update(x, y, grid)
    if self.tool == "move" then
        self.changes = self:move_by(x - self.from_x, y - self.from_y, grid)
    else
        self.changes = (self.tool == "rotate" and self.turn_to or self.scale_to)(
            self,
            x,
            y,
            grid ~= nil
        )
    end
    local stage = self.stage --[[@as EditStage]]
    if stage.live or #stage.document.text < LARGE_TEXT then self:commit() end
end

---A move by the keyboard.
---@param dx number
---@param dy number
function Drag:shift(dx, dy)
    self.changes = self:move_by(dx, dy, nil, true)
end

function Drag:finish()
    self:commit()
    self.stage:end_gesture()
end

function Drag:cancel()
    self.stage:cancel_gesture()
end

return Drag
