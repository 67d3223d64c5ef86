-- Text in the built-in font.
local colors = require("lib.colors")

local write = {}

-- As a fraction of the font size. Every digit is as wide as the others.
local DIGIT_WIDTH = 0.636

---@param text string|integer
---@param x number The left edge, in pixels.
---@param y number The upper edge.
---@param size integer
---@param color string A name from lib/colors.lua.
---@param alpha? number
function write.text(text, x, y, size, color, alpha)
    local r, g, b = table.unpack(colors[color])
    Text.Draw(text, x, y, "default", size, r, g, b, alpha or 255)
end

---Like `write.text`, but centred on x.
---@param number string|integer
---@param x number
---@param y number
---@param size integer
---@param color string
---@param alpha? number
function write.number(number, x, y, size, color, alpha)
    write.text(number, x - #tostring(number) * size * DIGIT_WIDTH / 2, y, size, color, alpha)
end

return write
