---The table's measures, in units from its centre, and the look that all its parts share.
local table_top = {
    HALF_WIDTH = 3.6,
    HALF_HEIGHT = 1.8,
    HALF_GOAL = 0.65,
    COLORS = { [-1] = "#38d6ff", [1] = "#ff5c9e" }, -- By side: -1 is the left.
}

---Draws a circle with a halo.
---@param x number
---@param y number
---@param radius number
---@param color string
function table_top.glow(x, y, radius, color)
    for ring = 1, 6 do
        local halo = { color = color .. "0c", blend_mode = "additive", order = 1 }
        Draw.Circle(x, y, radius + ring * 0.022, halo)
    end
    Draw.Circle(x, y, radius, { color = color, order = 2 })
end

return table_top
