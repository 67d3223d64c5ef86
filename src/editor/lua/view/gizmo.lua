---The handles on the active actor. Positions here are in the view's pixels.
local style = require("style")

---@class Gizmo
---@field tool "move"|"rotate"|"scale"
---@field x number
---@field y number
---@field degrees number The angle of the actor's own axes.

---@alias GizmoPart "x"|"y"|"free"

local gizmo = {}

local LENGTH, RADIUS, REACH = 70, 56, 8 -- Points.
local SHADOW, HOT = "#00000070", "#ffffff"

---@param at Gizmo
---@param part GizmoPart
---@param points number
---@return number x
---@return number y
local function along(at, part, points)
    local own = at.tool == "move" and 0 or at.degrees
    local angle = math.rad(own + (part == "y" and 90 or part == "free" and 45 or 0))
    return at.x + math.cos(angle) * style.px(points), at.y + math.sin(angle) * style.px(points)
end

---@param at Gizmo
---@param x number
---@param y number
---@return GizmoPart?
function gizmo.part_at(at, x, y)
    local function is_near(part, points)
        local px, py = along(at, part, points)
        return (x - px) ^ 2 + (y - py) ^ 2 <= style.px(REACH) ^ 2
    end
    if at.tool == "rotate" then
        local distance = math.sqrt((x - at.x) ^ 2 + (y - at.y) ^ 2)
        return math.abs(distance - style.px(RADIUS)) <= style.px(REACH) and "free" or nil
    end
    if is_near("free", at.tool == "move" and 0 or LENGTH) then return "free" end
    for points = LENGTH // 2, LENGTH + REACH // 2, REACH // 2 do
        if is_near("x", points) then return "x" end
        if is_near("y", points) then return "y" end
    end
    return nil
end

---@param at Gizmo
---@param part GizmoPart
---@param color string
local function draw_arm(at, part, color)
    local x, y = along(at, part, LENGTH - (at.tool == "move" and 6 or 0))
    local size = style.px(5)
    local tip = at.tool == "move" and { 2.4 * size, 0, 0, size * 1.1, 0, -size * 1.1 }
        or { -size, -size, size, -size, size, size, -size, size }
    local degrees = (at.tool == "move" and 0 or at.degrees) + (part == "y" and 90 or 0)
    if part ~= "free" then
        Draw.Line(at.x, at.y, x, y, { color = SHADOW, width = style.px(4) })
        Draw.Line(at.x, at.y, x, y, { color = color, width = style.px(2) })
    end
    Draw.Polygon(
        tip,
        { position = { x, y }, rotation = degrees, color = SHADOW, outline = style.px(2) }
    )
    Draw.Polygon(tip, { position = { x, y }, rotation = degrees, color = color })
end

---@param at Gizmo
---@param hot GizmoPart?
function gizmo.draw(at, hot)
    local px, free = style.px, hot == "free" and HOT or style.selected
    if at.tool == "rotate" then
        local x, y = along(at, "x", RADIUS - 1)
        Draw.Circle(at.x, at.y, px(RADIUS + 1), { color = SHADOW, outline = px(4) })
        Draw.Circle(at.x, at.y, px(RADIUS), { color = free, outline = px(2) })
        Draw.Line(at.x, at.y, x, y, { color = free, width = px(1.5) })
        Draw.Circle(x, y, px(5), { color = free })
    else
        draw_arm(at, "x", hot == "x" and HOT or style.x_axis)
        draw_arm(at, "y", hot == "y" and HOT or style.y_axis)
        if at.tool == "scale" then draw_arm(at, "free", free) end
    end
    Draw.Circle(at.x, at.y, px(5.5), { color = SHADOW })
    Draw.Circle(at.x, at.y, px(4), { color = at.tool == "move" and free or style.selected })
end

return gizmo
