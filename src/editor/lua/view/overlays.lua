---What the scene view draws over the game's picture.
local Camera = require("view.camera")
local native = require("native")
local outline = require("model.outline")
local style = require("style")

local overlays = {}

local CLOSEST_LINES, MAJOR_EVERY = 12, 4
local PATIENCE = 0.15 -- Seconds of a seek before its progress is shown.
local MOST_OUTLINES, MOST_NAMED = 2000, 40

---@param camera ViewCamera
---@param step number In units. Lines that would be too close are left out.
function overlays.grid(camera, step)
    while step * camera.scale < style.px(CLOSEST_LINES) do
        step = step * MAJOR_EVERY
    end
    local area = camera:area()
    local function color_of(index, axis_color)
        if index == 0 then return axis_color .. "70" end
        return index % MAJOR_EVERY == 0 and "#80869648" or "#80869620"
    end
    for index = area.x // step, (area.x + area.w) // step do
        local x = camera:to_pixels(index * step, 0)
        Draw.Rect(
            x // 1,
            0,
            1,
            camera.h,
            { color = color_of(index, style.y_axis), smooth = false }
        )
    end
    for index = area.y // step, (area.y + area.h) // step do
        local _, y = camera:to_pixels(0, index * step)
        Draw.Rect(
            0,
            y // 1,
            camera.w,
            1,
            { color = color_of(index, style.x_axis), smooth = false }
        )
    end
end

---@param text string
---@param x number
---@param y number
---@param pivot number[]
function overlays.tag(text, x, y, pivot)
    local options = { size = style.px(11), color = "#e2e5ec" }
    local w, h = Text.Measure(text, options)
    w, h = w + style.px(10), h + style.px(4)
    x, y = (x - w * pivot[1]) // 1, (y - h * pivot[2]) // 1
    Draw.Rect(x, y, w, h, { color = "#101116c0", radius = style.px(3) })
    Text.DrawEx(text, x + style.px(5), y + style.px(2), options)
end

---The game's screen where its camera has it, with the image of what is drawn in pixels.
---@param camera ViewCamera
---@param status SessionStatus
---@param image string?
function overlays.screen(camera, status, image)
    local area = Camera.game_area(status)
    local x, y = camera:to_pixels(area.x + area.w / 2, area.y + area.h / 2)
    local w, h = math.min(area.w * camera.scale, 1e6), math.min(area.h * camera.scale, 1e6)
    local rotation = math.abs(status.rotation or 0) < 1e9 and status.rotation or 0
    if image then
        Image.SetFilter(image, w < 2 * status.width and "linear" or "nearest")
        Draw.Image(image, x, y, { size = { w, h }, pivot = 0.5, rotation = rotation })
    end
    Draw.Rect(
        x,
        y,
        w + 4,
        h + 4,
        { pivot = 0.5, rotation = rotation, outline = 1, color = "#00000060" }
    )
    Draw.Rect(
        x,
        y,
        w + 2,
        h + 2,
        { pivot = 0.5, rotation = rotation, outline = 1, color = "#c39bf5" }
    )
    if rotation ~= 0 then return end
    overlays.tag(
        ("camera  %d × %d"):format(status.width, status.height),
        x - w / 2 - 1,
        y - h / 2 - 3,
        { 0, 1 }
    )
end

---@param camera ViewCamera
---@param lines number[] Four numbers for each.
function overlays.colliders(camera, lines)
    local options = { color = "#4cd9a0c0", width = style.px(1) }
    for i = 1, #lines, 4 do
        local x, y = camera:to_pixels(lines[i], lines[i + 1])
        local to_x, to_y = camera:to_pixels(lines[i + 2], lines[i + 3])
        Draw.Line(x, y, to_x, to_y, options)
    end
end

---@param camera ViewCamera
---@param footprints Footprint[]
---@param color string
function overlays.outlines(camera, footprints, color)
    local options = { color = color, outline = style.px(1.5) }
    local shadow = { color = "#00000090", outline = style.px(3.5) } -- For a picture of that colour.
    for i = 1, math.min(#footprints, MOST_OUTLINES) do
        local points = {}
        for at = 1, 7, 2 do
            points[at], points[at + 1] = camera:to_pixels(footprints[i][at], footprints[i][at + 1])
        end
        Draw.Polygon(points, shadow)
        Draw.Polygon(points, options)
    end
end

---@param camera ViewCamera
---@param markers Marker[]
---@param selected table<integer, true>
function overlays.markers(camera, markers, selected)
    local size, taken = style.px(6), {}
    local diamond = { 0, -size, size, 0, 0, size, -size, 0 }
    for _, marker in ipairs(markers) do
        local x, y = camera:to_pixels(marker.x, marker.y)
        local color = selected[marker.node.id] and style.selected or style.overridden
        Draw.Polygon(diamond, { position = { x, y }, color = "#101116b0" })
        Draw.Polygon(diamond, { position = { x, y }, color = color, outline = style.px(1.5) })
        local cell = x // style.px(60) .. " " .. y // style.px(24)
        if #markers <= MOST_NAMED and not taken[cell] then
            overlays.tag(outline.title(marker.node), x, y - size - style.px(3), { 0.5, 1 })
        end
        taken[cell] = true
    end
end

---A message across the top of a view.
---@param text string
---@param width number
---@param color string
function overlays.banner(text, width, color)
    local margin = style.px(10)
    local options = {
        size = style.px(12),
        color = "#ffffff",
        max_lines = 4,
        width = math.max(width - 4 * margin, 50),
    }
    local _, h = Text.Measure(text, options)
    Draw.Rect(
        margin,
        margin,
        width - 2 * margin,
        h + 1.4 * margin,
        { color = color, radius = style.px(4) }
    )
    Text.DrawEx(text, 2 * margin, (1.7 * margin) // 1, options)
end

---@param play Play
---@param width number
---@param height number
function overlays.progress(play, width, height)
    if not play.target or native.now() - play.seek_began < PATIENCE then return end
    local px = style.px
    local share = (play.status.frame - play.seek_from) / math.max(play.target - play.seek_from, 1)
    local x, y, w = width / 2 - px(130), height - px(70), px(260)
    Draw.Rect(x, y, w, px(46), { color = "#101116e0", radius = px(6) })
    Text.DrawEx(
        ("Replaying: frame %d of %d"):format(play.status.frame, play.target),
        x + px(12),
        y + px(8),
        { size = px(12), color = "#e2e5ec" }
    )
    Draw.Rect(x + px(12), y + px(30), w - px(24), px(6), { color = "#323744", radius = px(3) })
    Draw.Rect(
        x + px(12),
        y + px(30),
        (w - px(24)) * math.max(0, math.min(share, 1)),
        px(6),
        { color = "#4c7df0", radius = px(3) }
    )
end

overlays.ERROR = "#a8323aee"

return overlays
