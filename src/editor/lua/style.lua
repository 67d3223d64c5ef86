---The editor's colours, and its sizes on this display.
local icons = require("icons")
local native = require("native")

local style = {
    zoom = 1, -- The user's, on top of the display's.
    scale = 0, -- Pixels to a point.
    ground = "#101116",
    bar = "#1a1c23",
    overridden = "#7fa8ff",
    selected = "#ffa53d",
    x_axis = "#f0605d",
    y_axis = "#6fcf6f",
    playing = "#4cc38a",
}

---@param points number
---@return integer pixels
function style.px(points)
    return math.floor(points * style.scale + 0.5)
end

---@param factor number? Nil to go back to the display's own size.
function style.zoom_by(factor)
    style.zoom = factor and math.max(0.75, math.min(style.zoom * factor, 3)) or 1
end

function style.update()
    local scale = select(3, native.window()) * style.zoom
    if scale == style.scale then return end
    style.scale = scale
    local px = style.px
    UI.SetTheme({
        size = px(12),
        control_height = px(24),
        row_height = px(22),
        padding = px(8),
        gap = px(4),
        indent = px(14),
        label_width = px(70),
        radius = px(4),
        control = "#323744",
    })
    icons.make(px(14))
end

return style
