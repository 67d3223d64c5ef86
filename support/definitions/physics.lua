---@meta
-- Bodies, joints and queries.

---@alias troupe.BodyType "dynamic"|"static"|"kinematic"
---@alias troupe.Points troupe.Vector[]

---Gives an actor mass, a solid shape and a trigger.
---@class Rigidbody : troupe.AnyComponent
---The starting pose, in metres and degrees. If none of them is set, the body starts at its actor's
---[Transform](scene-graph.md). Default: 0.
---@field x number
---The starting pose, in metres and degrees. If none of them is set, the body starts at its actor's
---[Transform](scene-graph.md). Default: 0.
---@field y number
---The starting pose, in metres and degrees. If none of them is set, the body starts at its actor's
---[Transform](scene-graph.md). Default: 0.
---@field rotation number
---@field start_velocity_x number # m/s and degrees/s. Default: 0.
---@field start_velocity_y number # m/s and degrees/s. Default: 0.
---@field start_angular_velocity number # m/s and degrees/s. Default: 0.
---`"static"` never moves. `"kinematic"` moves at its velocity and ignores forces. Default:
---`"dynamic"`.
---@field body_type troupe.BodyType
---While fast, its collider cannot pass through moving ones. None passes through a static one, but a
---fast trigger can miss another. Default: `true`.
---@field precise boolean
---@field gravity_scale number # Multiplies gravity. Default: 1.
---kg/m². Collider and trigger both count, so the default body weighs 2. With no mass, a body
---ignores gravity and forces. Default: 1.
---@field density number
---@field angular_friction number # Damping of spin, per second. Default: 0.3.
---@field friction number # 0 is ice, and 1 is rough. A pair uses the geometric mean. Default: 0.3.
---The share of its speed that a bounce keeps. A pair uses the larger. Nothing bounces below 1 m/s.
---Default: 0.3.
---@field bounciness number
---With neither, a `width` by `height` box gives mass and meets nothing. Default: `true`.
---@field has_collider boolean
---With neither, a `width` by `height` box gives mass and meets nothing. Default: `true`.
---@field has_trigger boolean
---`"box"`, `"circle"`, `"polygon"` or `"chain"`. Default: `"box"`.
---@field collider_type "box"|"circle"|"polygon"|"chain"
---@field width number # The collider's full size, in metres. Default: 1.
---@field height number # The collider's full size, in metres. Default: 1.
---@field radius number # The collider's full size, in metres. Default: 0.5.
---@field points? troupe.Points # A polygon's or chain's, in the body's coordinates. Default: none.
---@field offset_x number # Metres from the body's position to the collider. Default: 0.
---@field offset_y number # Metres from the body's position to the collider. Default: 0.
---`"box"`, `"circle"` or `"polygon"`. Default: `"box"`.
---@field trigger_type "box"|"circle"|"polygon"
---The trigger's full size, in metres. It does not follow the collider's. Default: 1.
---@field trigger_width number
---The trigger's full size, in metres. It does not follow the collider's. Default: 1.
---@field trigger_height number
---The trigger's full size, in metres. It does not follow the collider's. Default: 0.5.
---@field trigger_radius number
---@field trigger_offset_x number # Metres from the body's position to the trigger. Default: 0.
---@field trigger_offset_y number # Metres from the body's position to the trigger. Default: 0.
---@field trigger_points? troupe.Points # Those of a polygon trigger. Default: none.
---@field mass number # kg. 0 takes it from the density. Default: 0.
---@field linear_damping number # Slows its motion, as air does. Per second. Default: 0.
---@field fixed_rotation boolean # Only `SetRotation` turns it. Default: `false`.
---@field one_way boolean # Makes a [one-way platform](#one-way-platforms). Default: `false`.
---@field collision_layer string # The name of its [layer](#layers). Default: `"default"`.
---The layers that it meets: a name, or a list of names. Default: nil, for all.
---@field collides_with string|string[]|nil
---@field ignores string|string[]|nil # The layers that it does not meet. Default: none.
local body = {}

---Setting teleports. It keeps the velocity, and does not wake the body.
---@return Vector2
function body:GetPosition() end

---Setting teleports. It keeps the velocity, and does not wake the body.
---@param v troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number)
function body:SetPosition(v) end

---The angle counts whole turns. Setting it keeps the velocity, and does not wake the body.
---@return number
function body:GetRotation() end

---The angle counts whole turns. Setting it keeps the velocity, and does not wake the body.
---@param degrees number
function body:SetRotation(degrees) end

---The rotation as a vector.
---@return Vector2
function body:GetUpDirection() end

---The rotation as a vector.
---@return Vector2
function body:GetRightDirection() end

---The rotation as a vector.
---@param v troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number)
function body:SetUpDirection(v) end

---The rotation as a vector.
---@param v troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number)
function body:SetRightDirection(v) end

---In m/s.
---@return Vector2
function body:GetVelocity() end

---In m/s.
---@param v troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number)
function body:SetVelocity(v) end

---Degrees/s.
---@return number
function body:GetAngularVelocity() end

---Degrees/s.
---@param degrees number
function body:SetAngularVelocity(degrees) end

---N and N·m, for the next step only. `point` is in the scene; the default is the centre of mass.
---@param v troupe.Vector
---@param point? troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number, point?: troupe.Vector)
function body:AddForce(v, point) end

---N and N·m, for the next step only. `point` is in the scene; the default is the centre of mass.
---@param t number
function body:AddTorque(t) end

---N·s and N·m·s. They change the velocity at once.
---@param v troupe.Vector
---@param point? troupe.Vector
---@overload fun(self: Rigidbody, x: number, y: number, point?: troupe.Vector)
function body:AddImpulse(v, point) end

---N·s and N·m·s. They change the velocity at once.
---@param i number
function body:AddAngularImpulse(i) end

---What gravity is multiplied by.
---@return number
function body:GetGravityScale() end

---What gravity is multiplied by.
---@param s number
function body:SetGravityScale(s) end

---`"dynamic"`, `"static"` or `"kinematic"`.
---@return troupe.BodyType
function body:GetBodyType() end

---`"dynamic"`, `"static"` or `"kinematic"`.
---@param name troupe.BodyType
function body:SetBodyType(name) end

---What it weighs while dynamic, in kg.
---@return number
function body:GetMass() end

---A body sleeps after 0.5 s of rest. A push, a velocity other than zero, or a change of type, mass,
---layer or gravity wakes it.
---@return boolean
function body:IsAwake() end

---A body sleeps after 0.5 s of rest. A push, a velocity other than zero, or a change of type, mass,
---layer or gravity wakes it.
function body:Wake() end

---Ignores one-way platforms for 0.25 s.
function body:DropThrough() end

---What the callbacks of collisions and triggers are given.
---@class Collision
---@field other Actor # The other actor.
---@field point Vector2 # Where they touch, in `OnCollisionEnter`; otherwise (-999, -999).
---@field normal Vector2 # From A to B, in `OnCollisionEnter`; otherwise (-999, -999).
---@field relative_velocity Vector2 # A's minus B's, before the impact.

---@class RaycastHit
---@field actor Actor # The actor that was hit.
---@field point Vector2 # Where, in the scene.
---@field normal Vector2 # A vector of length 1, out of the surface.
---@field distance number # Metres from the ray's origin.
---@field is_trigger boolean # Whether it hit a trigger, and not a collider.

---@class troupe.QueryOptions
---@field triggers? boolean # `false` leaves triggers out. Default: `true`.
---@field colliders? boolean # `false` leaves colliders out. Default: `true`.
---@field one_way? boolean # `false` leaves out one-way platforms. Default: `true`.
---The [layers](#layers) to search: a name, or a list of names. Default: all.
---@field layers? string|string[]

---@class troupe.Physics
Physics = {}

---The nearest hit, or nil.
---@param origin troupe.Vector
---@param direction troupe.Vector
---@param distance number
---@param options? troupe.QueryOptions
---@return RaycastHit?
function Physics.Raycast(origin, direction, distance, options) end

---A list of hits, nearest first.
---@param origin troupe.Vector
---@param direction troupe.Vector
---@param distance number
---@param options? troupe.QueryOptions
---@return RaycastHit[]
function Physics.RaycastAll(origin, direction, distance, options) end

---The first hit of an upright box that [moves in a line](#moving-a-character-by-hand), or nil.
---`size` is a vector.
---@param centre troupe.Vector
---@param size troupe.Vector
---@param direction troupe.Vector
---@param distance number
---@param options? troupe.QueryOptions
---@return RaycastHit?
function Physics.CastBox(centre, size, direction, distance, options) end

---A list of the actors there, each once, in id order.
---@param point troupe.Vector
---@param options? troupe.QueryOptions
---@return Actor[]
function Physics.OverlapPoint(point, options) end

---A list of the actors in the circle, each once, in id order.
---@param centre troupe.Vector
---@param radius number
---@param options? troupe.QueryOptions
---@return Actor[]
function Physics.OverlapCircle(centre, radius, options) end

---A list of the actors in the box, each once, in id order. `size` is a vector, and `degrees` may be
---skipped.
---@param centre troupe.Vector
---@param size troupe.Vector
---@param degrees? number
---@param options? troupe.QueryOptions
---@return Actor[]
---@overload fun(centre: troupe.Vector, size: troupe.Vector, options: troupe.QueryOptions): Actor[]
function Physics.OverlapBox(centre, size, degrees, options) end

---In m/s². It can also be set as `x, y`, and lasts across scenes.
---@param v troupe.Vector
---@overload fun(x: number, y: number)
function Physics.SetGravity(v) end

---In m/s². It can also be set as `x, y`, and lasts across scenes.
---@return Vector2
function Physics.GetGravity() end

---Whether the outlines of bodies and joints are drawn.
---@param on boolean
function Physics.SetDebugDraw(on) end

---Whether the outlines of bodies and joints are drawn.
---@return boolean
function Physics.GetDebugDraw() end

---Sets gravity for as long as it exists.
---@class PhysicsSettings : troupe.AnyComponent
---In m/s². An axis that is not set has the game's gravity. Default: `nil`.
---@field gravity_x? number
---In m/s². An axis that is not set has the game's gravity. Default: `nil`.
---@field gravity_y? number

---Ties its actor's `Rigidbody` to another actor's, or to the world.
---@class Joint : troupe.AnyComponent
---The kind of joint. Default: `"revolute"`.
---@field joint_type "revolute"|"distance"|"prismatic"|"weld"|"wheel"
---An actor, or a name: the first other actor that has it. Default: nil, for the world.
---@field connected_actor Actor|string|nil
---@field anchor_x number # Where it holds this body, in the body's own coordinates. Default: 0.
---@field anchor_y number # Where it holds this body, in the body's own coordinates. Default: 0.
---A distance joint's other end, in the other body's coordinates or the scene's. Default: 0.
---@field connected_anchor_x number
---A distance joint's other end, in the other body's coordinates or the scene's. Default: 0.
---@field connected_anchor_y number
---In this body's coordinates. If one is set, the other is 0. Default: (1, 0); (0, 1) for a wheel.
---@field axis_x? number
---In this body's coordinates. If one is set, the other is 0. Default: (1, 0); (0, 1) for a wheel.
---@field axis_y? number
---@field length number # Of a distance joint, in metres. 0 keeps the starting length. Default: 0.
---@field has_limit boolean # Whether the two limits apply. Default: `false`.
---@field lower_limit number # In degrees for a revolute joint, and otherwise metres. Default: 0.
---@field upper_limit number # In degrees for a revolute joint, and otherwise metres. Default: 0.
---@field has_motor boolean # Whether the motor runs. Default: `false`.
---In m/s or degrees/s. A positive speed drives this body clockwise, along the axis, or away from
---the other anchor. Default: 0.
---@field motor_speed number
---@field motor_force number # The most that the motor can exert, in N or N·m. Default: 1000.
---In Hz. 0 is no spring; a wheel with no spring and no limit does not slide. Default: 0.
---@field spring_frequency number
---@field spring_damping number # 1 is critical damping, and less lets it swing. Default: 0.7.
---@field collide_connected boolean # Whether the two colliders still meet. Default: `false`.
---@field break_force? number # N. The joint breaks above this. Default: `nil`.
local joint = {}

---False before it connects and after it breaks; the others then give 0.
---@return boolean
function joint:IsConnected() end

---The degrees that this body has turned against the other since the start.
---@return number
function joint:GetAngle() end

---The metres travelled along the axis, or else the distance between the anchors.
---@return number
function joint:GetDistance() end

---The force on this body in the last step, as a `Vector2` in N.
---@return Vector2
function joint:GetForce() end
