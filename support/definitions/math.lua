---@meta
-- Vectors, matrices, rectangles and sorting.

---Makes a vector. Both coordinates default to 0.
---@class troupe.Vector2
---@overload fun(x?: number, y?: number): Vector2
Vector2 = {}

---Shared on assignment, like a table.
---@class Vector2
---@field x number # A coordinate.
---@field y number # A coordinate.
---@operator add(troupe.Vector): Vector2
---@operator sub(troupe.Vector): Vector2
---@operator mul(number): Vector2
---@operator div(number): Vector2
---@operator unm: Vector2
local vector = {}

---Its length.
---@return number
function vector:Length() end

---Scales **the vector itself** to length 1, and returns the **old length**. One shorter than
---1.19e-7 is left alone, and gives 0.
---@return number
function vector:Normalize() end

---The distance to another point.
---@param other troupe.Vector
---@return number
function vector:Distance(other) end

---The dot product with another vector.
---@param other troupe.Vector
---@return number
function vector:Dot(other) end

---`v:Length()`, as a function.
---@param v troupe.Vector
---@return number
function Vector2.Length(v) end

---`v:Normalize()`, as a function.
---@param v Vector2
---@return number
function Vector2.Normalize(v) end

---The distance between two points.
---@param a troupe.Vector
---@param b troupe.Vector
---@return number
function Vector2.Distance(a, b) end

---The dot product.
---@param a troupe.Vector
---@param b troupe.Vector
---@return number
function Vector2.Dot(a, b) end

---@class troupe.Matrix
Matrix = {}

---The matrix that scales, then turns clockwise, then moves. The defaults change nothing, and `sy`
---defaults to `sx`.
---@param tx? number
---@param ty? number
---@param degrees? number
---@param sx? number
---@param sy? number
---@return Matrix
function Matrix.TRS(tx, ty, degrees, sx, sy) end

---An affine map of the plane. `a * b` applies `b`, then `a`.
---@class Matrix
---@operator mul(Matrix): Matrix
local matrix = {}

---The matrix that undoes this one. An error if there is none, as with a scale of 0.
---@return Matrix
function matrix:Inverse() end

---Where the point goes, as `x, y`. Given a vector, it gives a `Vector2`.
---@param x number
---@param y number
---@return number, number
---@overload fun(self: Matrix, point: troupe.Vector): Vector2
function matrix:TransformPoint(x, y) end

---@class troupe.Rect
Rect = {}

---Whether two rectangles overlap. Each is a table with `x` and `y`, its top left corner, and `w`
---and `h`, by name or in that order; a negative size extends left or up. Sharing only a border or a
---corner is not overlapping. A rectangle of size 0 overlaps one that it lies strictly inside.
---@param a troupe.Area
---@param b troupe.Area
---@return boolean
function Rect.Overlaps(a, b) end

---Returns the values of `t`, whatever their keys, as a new sorted array. `t` is left as it was.
---`less(a, b)` says whether `a` goes before `b`; the default is `a < b`. If it is not a consistent
---order, the result still has each value once.
---@generic T
---@param t table<any, T>
---@param less? fun(a: T, b: T): boolean
---@return T[]
function table.supersort(t, less) end
