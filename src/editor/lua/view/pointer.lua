---What the left button does in the scene view: picks, drags the selection, or draws a box.
local Drag = require("view.drag")
local app = require("app")
local gizmo = require("view.gizmo")
local keys = require("keys")
local outline = require("model.outline")
local picking = require("view.picking")
local style = require("style")

---A press, until it is released.
---@class Press
---@field x number In units.
---@field y number
---@field part GizmoPart?
---@field hits Node[]
---@field grabs boolean A drag from here is of the selection.
---@field cycles boolean A click here goes on to the next actor behind.
---@field moved boolean?
---@field drag Drag?
---@field box Box?
---@field last string? Where the drag was last updated.

local pointer = {
    ---@type Press?
    press = nil,
}

local SLACK = 4 -- Points that a click may wander.
local LACKS = {
    move = "%s has no position to change. Give it a Transform, or a script with x and y.",
    rotate = "%s has no rotation to change. Give it a Transform, or a script with a rotation.",
    scale = "%s has no size to change. Give it a Transform, or a script with a scale.",
}

---@return number? step Ctrl does the opposite of the setting.
function pointer.grid()
    return app.snap ~= keys.control() and app.grid_step or nil
end

---@param stage Stage
---@param hits Node[]
---@param count integer
---@return integer? index Of the first among so many that is selected.
local function first_selected(stage, hits, count)
    local selected = stage:selected_ids()
    for i = 1, count do
        if selected[hits[i].id] then return i end
    end
    return nil
end

---@param stage Stage
---@param node Node?
---@param how "toggle"?
local function choose(stage, node, how)
    stage:select({ node }, how)
    app.reveal = node and node.id
end

---@param stage Stage
---@param sight Sight
---@param area table
local function press(stage, sight, area)
    local x, y = sight.camera:to_units(area.mouse_x, area.mouse_y)
    local hits, foreground, spawned = picking.at(stage, sight.camera, sight.markers, x, y)
    local part = sight.gizmo
            and not keys.shift()
            and gizmo.part_at(sight.gizmo, area.mouse_x, area.mouse_y)
        or nil
    local on_selected = first_selected(stage, hits, foreground > 0 and foreground or #hits) ~= nil
    pointer.press = {
        x = x,
        y = y,
        part = part,
        hits = hits,
        grabs = not keys.shift() and (part ~= nil or on_selected or foreground > 0),
        cycles = on_selected or foreground == 0,
    }
    if pointer.press.grabs and not part and not on_selected then choose(stage, hits[1]) end
    if spawned and foreground == 0 then
        app.say("A map or a script made that actor. Play the scene to inspect it.")
    end
end

---@param stage Stage
---@param held Press
local function click(stage, held)
    local hits = held.hits
    if keys.shift() then return choose(stage, hits[1], "toggle") end
    if not held.cycles then return held.part and hits[1] and choose(stage, hits[1]) end
    local at = first_selected(stage, hits, #hits)
    if at and #stage:selection() > 1 then return choose(stage, hits[at]) end
    if #hits > 0 or not held.part then choose(stage, hits[at and at % #hits + 1 or 1]) end
end

---@param stage Stage
---@param camera ViewCamera
---@param held Press
local function start_drag(stage, camera, held)
    local tool = held.part and app.tool or "move"
    local axis = held.part ~= "free" and held.part or nil
    held.drag = Drag.begin(stage, camera, tool, axis --[[@as Axis]], held.x, held.y)
    local node = stage:active()
    if not held.drag and node then app.say(LACKS[tool]:format(outline.title(node)), "warning") end
end

---@param stage Stage
---@param camera ViewCamera
---@param held Press
---@param area table
---@return boolean nudged
local function follow(stage, camera, held, area)
    local x, y = camera:to_units(area.mouse_x, area.mouse_y)
    if not held.moved then
        held.moved = math.max(math.abs(x - held.x), math.abs(y - held.y)) * camera.scale
            > style.px(SLACK)
        if not held.moved then return false end
        if held.grabs then start_drag(stage, camera, held) end
    end
    if not held.grabs then
        held.box = {
            x = math.min(x, held.x),
            y = math.min(y, held.y),
            w = math.abs(x - held.x),
            h = math.abs(y - held.y),
        }
    end
    local place = ("%s %s %s"):format(x, y, pointer.grid())
    if not held.drag or place == held.last then return false end
    held.last = place
    held.drag:update(x, y, pointer.grid())
    return true
end

---Ends the press with no effect.
function pointer.cancel()
    if pointer.press and pointer.press.drag then pointer.press.drag:cancel() end
    pointer.press = nil
end

---@param stage Stage
---@param sight Sight
---@param area table As `UI.Custom` gives it.
---@return boolean nudged Whether the draws have changed.
function pointer.update(stage, sight, area)
    if area.pressed and area.button == 1 then press(stage, sight, area) end
    local held = pointer.press
    if not held then return false end
    local nudged = follow(stage, sight.camera, held, area)
    if area.held and not area.released then return nudged end
    pointer.press = nil
    if held.drag then
        held.drag:finish()
    elseif held.box then
        stage:select(
            picking.within(stage, sight.camera, sight.markers, held.box),
            keys.shift() and "add" or nil
        )
    elseif not held.moved then
        click(stage, held)
    end
    return nudged
end

return pointer
