---Converts between the window and the scene, and draws with the art's scale.
local view = {}

local WIDTH, HEIGHT = 960, 540

---The art has 60 pixels to a metre, which the camera's zoom then shows one to one.
view.ART_SCALE = 100 / 60

---@return Vector2 # Where the mouse points, in metres.
function view.mouse()
    local pixel = Input.GetMousePosition()
    return Vector2(pixel.x - WIDTH / 2, pixel.y - HEIGHT / 2) * (1 / (100 * Camera.GetZoom()))
end

---@param from Vector2
---@param to Vector2
---@param color integer[] Red, green and blue.
function view.line(from, to, color)
    local span = to - from
    local degrees = math.deg(math.atan(span.y, span.x))
    local length = span:Length() * view.ART_SCALE
    local r, g, b = table.unpack(color)
    Image.DrawEx("line", from.x, from.y, degrees, length, view.ART_SCALE, 0, 0.5, r, g, b, 255, 2)
end

return view
