-- Drawing at pixel positions, in the game's colours.
local draw = {}

---@alias Color integer[] Red, green and blue.

draw.WHITE = { 255, 255, 255 }
draw.LILAC = { 190, 165, 235 }
draw.PINK = { 255, 82, 175 }
draw.CYAN = { 70, 226, 255 }
draw.GREEN = { 130, 255, 170 }
draw.YELLOW = { 255, 214, 100 }

-- Sorting orders.
draw.SCENERY, draw.TARGETS, draw.NOTES, draw.OVERLAY = 0, 1, 2, 3

-- As a fraction of the font size. Every digit is as wide as the others.
local DIGIT_WIDTH = 0.636

---@class Look
---@field scale? number
---@field turn? number In degrees.
---@field color? Color
---@field opacity? number From 0 to 1.

---@param image string
---@param x number Of its centre.
---@param y number
---@param order integer
---@param look? Look
function draw.image(image, x, y, order, look)
    look = look or {}
    local scale, r, g, b = look.scale or 1, table.unpack(look.color or draw.WHITE)
    Image.DrawEx(image, (x - 480) / 100, (y - 270) / 100, look.turn or 0, scale, scale, 0.5, 0.5,
        r, g, b, 255 * (look.opacity or 1), order)
end

---@param text string|integer
---@param x number The left edge.
---@param y number The upper edge.
---@param size integer
---@param color Color
function draw.text(text, x, y, size, color)
    Text.Draw(text, x, y, "default", size, color[1], color[2], color[3], 255)
end

---Like `draw.text`, but with its right edge at x.
---@param number integer
---@param x number
---@param y number
---@param size integer
---@param color Color
function draw.number(number, x, y, size, color)
    draw.text(number, x - #tostring(number) * size * DIGIT_WIDTH, y, size, color)
end

return draw
