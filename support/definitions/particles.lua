---@meta
-- Particle systems.

---Emits, moves and draws many copies of one image. Rates are per frame.
---@class ParticleSystem : troupe.AnyComponent
---Degrees: the direction in which it is placed and flies. Seed 298. Default: 0.
---@field emit_angle_min number
---Degrees: the direction in which it is placed and flies. Seed 298. Default: 360.
---@field emit_angle_max number
---@field emit_radius_min number # Units: how far from `x`, `y` it starts. Seed 404. Default: 0.
---@field emit_radius_max number # Units: how far from `x`, `y` it starts. Seed 404. Default: 0.5.
---@field start_speed_min number # Units a frame, outward; negative is inward. Seed 498. Default: 0.
---@field start_speed_max number # Units a frame, outward; negative is inward. Seed 498. Default: 0.
---@field start_scale_min number # Times the image's size. Seed 494. Default: 1.
---@field start_scale_max number # Times the image's size. Seed 494. Default: 1.
---@field rotation_min number # Degrees: how the image is turned at first. Seed 440. Default: 0.
---@field rotation_max number # Degrees: how the image is turned at first. Seed 440. Default: 0.
---@field rotation_speed_min number # Spin, in degrees a frame. Seed 305. Default: 0.
---@field rotation_speed_max number # Spin, in degrees a frame. Seed 305. Default: 0.
---@field x number # Where particles are emitted, in units. Default: 0.
---@field y number # Where particles are emitted, in units. Default: 0.
---@field burst_quantity number # The particles in a burst. Default: 1.
---@field frames_between_bursts number # The first burst is in the first update. Default: 1.
---@field duration_frames number # How long a particle lives, in frames. Default: 300.
---Units a frame, each frame. Added to the velocity. Unrelated to physics. Default: 0.
---@field gravity_scale_x number
---Units a frame, each frame. Added to the velocity. Unrelated to physics. Default: 0.
---@field gravity_scale_y number
---@field drag_factor number # Multiplies the velocity in each frame; below 1 slows. Default: 1.
---@field angular_drag_factor number # Multiplies the spin in each frame. Default: 1.
---@field start_color_r number # Tint and opacity at birth, 0 to 255. Default: 255.
---@field start_color_g number # Tint and opacity at birth, 0 to 255. Default: 255.
---@field start_color_b number # Tint and opacity at birth, 0 to 255. Default: 255.
---@field start_color_a number # Tint and opacity at birth, 0 to 255. Default: 255.
---Tint and opacity at death, 0 to 255. A channel left `nil` does not change. Default: `nil`.
---@field end_color_r? number
---Tint and opacity at death, 0 to 255. A channel left `nil` does not change. Default: `nil`.
---@field end_color_g? number
---Tint and opacity at death, 0 to 255. A channel left `nil` does not change. Default: `nil`.
---@field end_color_b? number
---Tint and opacity at death, 0 to 255. A channel left `nil` does not change. Default: `nil`.
---@field end_color_a? number
---Times the image's size, at death. `nil` keeps each particle's own scale. Default: `nil`.
---@field end_scale? number
---@field image string # An image's name. `""` is a white square of 8 by 8 pixels. Default: `""`.
---`"alpha"`, or `"additive"`, which adds light: for fire, sparks and glows. Or `"multiply"`, which
---darkens. Default: `"alpha"`.
---@field blend_mode troupe.BlendMode
---@field sorting_order number # Its place among scene images, as in `Image.DrawEx`. Default: 9999.
---Take `x`, `y` and the angle of emission as relative to the actor's Transform or Rigidbody.
---Default: `false`.
---@field follow_actor boolean
---Emit one burst, and destroy the actor when the last particle dies. Default: `false`.
---@field one_shot boolean
local system = {}

---Ends automatic bursts. Live particles carry on.
function system:Stop() end

---Resumes automatic bursts. A system starts out playing.
function system:Play() end

---Emits one burst now, even when stopped. Before `OnStart`, the burst waits until then.
function system:Burst() end

---The number of live particles.
---@return integer
function system:GetCount() end
