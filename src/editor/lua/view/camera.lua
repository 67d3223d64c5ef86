---The scene view's own camera.

---@class ViewCamera
---@field x number The point at the centre, in units.
---@field y number
---@field scale number Pixels to a unit.
---@field w number The view's size in pixels.
---@field h number
local Camera = {}
Camera.__index = Camera

local LEAST_SCALE, MOST_SCALE, FARTHEST = 0.05, 20000, 1e7

---@param value number
---@param low number
---@param high number
---@return number
local function clamp(value, low, high)
    return value ~= value and (low + high) / 2 or math.max(low, math.min(value, high))
end

---@return ViewCamera
function Camera.new()
    return setmetatable({ x = 0, y = 0, scale = 100, w = 1, h = 1 }, Camera)
end

---@param x number
---@param y number
---@return number, number
function Camera:to_pixels(x, y)
    return clamp((x - self.x) * self.scale + self.w / 2, -1e6, 1e6),
        clamp((y - self.y) * self.scale + self.h / 2, -1e6, 1e6)
end

---@param x number
---@param y number
---@return number, number
function Camera:to_units(x, y)
    return self.x + (x - self.w / 2) / self.scale, self.y + (y - self.h / 2) / self.scale
end

---@param x number
---@param y number
function Camera:look_at(x, y)
    self.x, self.y = clamp(x, -FARTHEST, FARTHEST), clamp(y, -FARTHEST, FARTHEST)
end

---What is under the pixel stays there.
---@param factor number
---@param pixel_x number
---@param pixel_y number
function Camera:zoom(factor, pixel_x, pixel_y)
    local x, y = self:to_units(pixel_x, pixel_y)
    self.scale = clamp(self.scale * factor, LEAST_SCALE, MOST_SCALE)
    local now_x, now_y = self:to_units(pixel_x, pixel_y)
    self:look_at(self.x + x - now_x, self.y + y - now_y)
end

---@param box Box
---@param share number Of the view that it may fill.
function Camera:fit(box, share)
    self:look_at(box.x + box.w / 2, box.y + box.h / 2)
    self.scale = clamp(math.min(self.w / box.w, self.h / box.h) * share, LEAST_SCALE, MOST_SCALE)
end

---@return Box
function Camera:area()
    local x, y = self:to_units(0, 0)
    return { x = x, y = y, w = self.w / self.scale, h = self.h / self.scale }
end

---What the game's own camera shows, leaving out its rotation.
---@param status SessionStatus
---@return Box
function Camera.game_area(status)
    local scale = status.pixels_per_unit * clamp(status.zoom or 1, 1e-4, 1e4)
    local w, h = status.width / scale, status.height / scale
    local x = clamp(status.camera_x or 0, -FARTHEST, FARTHEST)
    local y = clamp(status.camera_y or 0, -FARTHEST, FARTHEST)
    return { x = x - w / 2, y = y - h / 2, w = w, h = h }
end

return Camera
