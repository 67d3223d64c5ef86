---@meta
-- The view of the scene.

---@class troupe.Camera
Camera = {}

---Sets the point at the centre of the view, in units. At first 0, 0.
---@param x number
---@param y number
---@overload fun(point: troupe.Vector)
function Camera.SetPosition(x, y) end

---The centre of the view, without any shake.
---@return number
function Camera.GetPositionX() end

---The centre of the view, without any shake.
---@return number
function Camera.GetPositionY() end

---Above 1 magnifies; at 0 or less the scene is not drawn. At first `zoom_factor` from
---`rendering.config`.
---@param zoom number
function Camera.SetZoom(zoom) end

---Above 1 magnifies; at 0 or less the scene is not drawn. At first `zoom_factor` from
---`rendering.config`.
---@return number
function Camera.GetZoom() end

---The camera turns clockwise, so the scene seems to turn the other way. At first 0.
---@param degrees number
function Camera.SetRotation(degrees) end

---The camera turns clockwise, so the scene seems to turn the other way. At first 0.
---@return number
function Camera.GetRotation() end

---Converts units to the game's pixels.
---@param point troupe.Vector
---@return Vector2
---@overload fun(x: number, y: number): number, number
function Camera.WorldToScreen(point) end

---Converts the game's pixels to units. At a zoom of 0 it is an error.
---@param point troupe.Vector
---@return Vector2
---@overload fun(x: number, y: number): number, number
function Camera.ScreenToWorld(point) end

---Returns the [`Matrix`](math.md) that `WorldToScreen` applies: position, shake, zoom and rotation.
---@return Matrix
function Camera.GetMatrix() end

---[Follows](#following) an actor.
---@param actor Actor?
---@param lag? number
---@param offset? troupe.Vector
function Camera.Follow(actor, lag, offset) end

---Keeps the view [in a rectangle](#bounds).
---@param x number
---@param y number
---@param w number
---@param h number
---@overload fun(box: troupe.Area)
---@overload fun()
function Camera.SetBounds(x, y, w, h) end

---[Shakes](#shaking) the view.
---@param units number
---@param seconds number
function Camera.Shake(units, seconds) end
