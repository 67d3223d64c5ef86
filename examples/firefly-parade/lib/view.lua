-- The window's size, and the way between its pixels and the scene's units.
local view = { WIDTH = 960, HEIGHT = 540, HALF_WIDTH = 4.8, HALF_HEIGHT = 2.7 }

local PIXELS_PER_UNIT = 100

---@param x number
---@param y number
---@return number x
---@return number y
function view.to_pixels(x, y)
    local scale = PIXELS_PER_UNIT * Camera.GetZoom()
    return (x - Camera.GetPositionX()) * scale + view.WIDTH / 2,
        (y - Camera.GetPositionY()) * scale + view.HEIGHT / 2
end

---@param pixel Vector2
---@return Vector2
function view.to_scene(pixel)
    local scale = PIXELS_PER_UNIT * Camera.GetZoom()
    return Vector2(
        (pixel.x - view.WIDTH / 2) / scale + Camera.GetPositionX(),
        (pixel.y - view.HEIGHT / 2) / scale + Camera.GetPositionY()
    )
end

return view
