---@meta
-- Actors, and their place in the scene graph.

---@class troupe.Actor
Actor = {}

---Returns the oldest actor with exactly that name, or nil.
---@param name string
---@return Actor
function Actor.Find(name) end

---Returns a new array of all the actors with that name, oldest first.
---@param name string
---@return Actor[]
function Actor.FindAll(name) end

---Creates an actor from a template, and returns it.
---@param template string
---@return Actor
function Actor.Instantiate(template) end

---Destroys it. nil is ignored.
---@param actor Actor?
function Actor.Destroy(actor) end

---To use a field of your own, declare it anywhere under another `---@class Actor`.
---@class Actor
local actor = {}

---Returns its name.
---@return string
function actor:GetName() end

---Returns its id. Ids count from 0 through the whole run, and none is used twice.
---@return integer
function actor:GetID() end

---Returns its first component of that type in key order, or nil.
---@generic T
---@param type `T`
---@return T
function actor:GetComponent(type) end

---Returns a new array of all its components of that type, in key order.
---@generic T
---@param type `T`
---@return T[]
function actor:GetComponents(type) end

---Returns the component under that key, or nil.
---@param key string
---@return any
function actor:GetComponentByKey(key) end

---Adds a component with the type's defaults, and returns it.
---@generic T
---@param type `T`
---@return T
function actor:AddComponent(type) end

---Removes it. nil is ignored, and another actor's component is an error.
---@param component troupe.AnyComponent|table?
function actor:RemoveComponent(component) end

---Puts it under `parent`, or under nothing for nil. Its `Transform` keeps its values, so it may
---jump; with `stay`, they are rewritten so that it stays where it is.
---@param parent Actor?
---@param stay? boolean
function actor:SetParent(parent, stay) end

---Returns the parent, or nil.
---@return Actor?
function actor:GetParent() end

---Returns a new array of its direct children, in id order.
---@return Actor[]
function actor:GetChildren() end

---Runs `fn(...)` at once, up to its first wait, and returns a [handle](#handles). The coroutine
---belongs to that actor.
---@param fn function
---@param ... any
---@return troupe.Routine
function actor:StartCoroutine(fn, ...) end

---A new array, in id order, of the actors in the rectangle from the corner (`x`, `y`) to (`x + w`,
---`y + h`).
---@param x number
---@param y number
---@param w number
---@param h number
---@return Actor[]
function Actor.FindInRect(x, y, w, h) end

---A new array, in id order, of the actors in the circle. `radius` may be `math.huge`.
---@param x number
---@param y number
---@param radius number
---@return Actor[]
function Actor.FindInRadius(x, y, radius) end

---Gives an actor a place, relative to its parent's.
---@class Transform : troupe.AnyComponent
---Position, in the parent's coordinates. With no parent, units in the world. Default: 0.
---@field x number
---Position, in the parent's coordinates. With no parent, units in the world. Default: 0.
---@field y number
---@field rotation number # Degrees clockwise. Default: 0.
---@field scale_x number # A negative scale mirrors. Default: 1.
---@field scale_y number # A negative scale mirrors. Default: 1.
local transform = {}

---Returns where the actor is in the world, as a `Vector2`.
---@return Vector2
function transform:GetWorldPosition() end

---Sets `x` and `y` so that the actor is there. Under a scale of 0 it does nothing.
---@param point troupe.Vector
---@overload fun(self: Transform, x: number, y: number)
function transform:SetWorldPosition(point) end

---Returns the sum of the rotations. Those under a mirrored parent count backwards.
---@return number
function transform:GetWorldRotation() end

---Returns its scale in the world, as a `Vector2`.
---@return Vector2
function transform:GetWorldScale() end

---Returns where a point in the actor's own coordinates is in the world.
---@param point troupe.Vector
---@return Vector2
---@overload fun(self: Transform, x: number, y: number): number, number
function transform:LocalToWorld(point) end

---The reverse of `LocalToWorld`. With a scale of 0 it is an error.
---@param point troupe.Vector
---@return Vector2
---@overload fun(self: Transform, x: number, y: number): number, number
function transform:WorldToLocal(point) end
