---@meta
-- Sprites, animation and lights.

---@alias troupe.Clips table<string, troupe.Clip>

---Draws an image where its actor is.
---@class SpriteRenderer : troupe.AnyComponent
---@field image string # The image's name. With none, nothing is drawn. Default: `""`.
---The part to show, in pixels: `[x, y, w, h]`, or a table with those keys. Default: none.
---@field region? troupe.Area
---@field color_r number # The tint and opacity. Default: 255.
---@field color_g number # The tint and opacity. Default: 255.
---@field color_b number # The tint and opacity. Default: 255.
---@field color_a number # The tint and opacity. Default: 255.
---All four channels: `[r, g, b, a]`, a table with those keys, or `"#rrggbbaa"`. Alpha may be left
---out. Default: white.
---@field color troupe.Color
---All four channels: `[r, g, b, a]`, a table with those keys, or `"#rrggbbaa"`. Alpha may be left
---out. Default: white.
---@field tint troupe.Color
---@field flip_x boolean # Mirrors it about its pivot, as a negative scale does. Default: `false`.
---@field flip_y boolean # Mirrors it about its pivot, as a negative scale does. Default: `false`.
---The point that lies on the actor, as a fraction of the size from the top left. Default: 0.5.
---@field pivot_x number
---The point that lies on the actor, as a fraction of the size from the top left. Default: 0.5.
---@field pivot_y number
---Moves the pivot away from the actor, in the actor's own units. Default: 0.
---@field offset_x number
---Moves the pivot away from the actor, in the actor's own units. Default: 0.
---@field offset_y number
---@field scale_x number # Multiplies the actor's scale. Default: 1.
---@field scale_y number # Multiplies the actor's scale. Default: 1.
---How much of the camera's motion it sees, within ±1,000: 0 stays on screen, 0.5 is far away.
---Default: 1.
---@field parallax_x number
---How much of the camera's motion it sees, within ±1,000: 0 stays on screen, 0.5 is far away.
---Default: 1.
---@field parallax_y number
---@field pivot troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 0.5.
---@field offset troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 0.
---@field scale troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 1.
---@field parallax troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 1.
---Higher is in front, on the same scale as `Image.DrawEx`. Default: 0.
---@field sorting_order number
---@field order number # Higher is in front, on the same scale as `Image.DrawEx`. Default: 0.
---@field blend_mode troupe.BlendMode # `"alpha"`, `"additive"` or `"multiply"`. Default: `"alpha"`.
---@field enabled boolean # `false` hides it. Default: `true`.
local sprite = {}

---Returns the upright box `{x, y, w, h}` around it, in units, or `nil` if it has no picture. With
---parallax, that is where the camera now sees it.
---@return troupe.Box?
function sprite:GetBounds() end

---Plays clips on its actor's first `SpriteRenderer`.
---@class Animator : troupe.AnyComponent
---An [Aseprite sheet](#aseprite-sheets): `"hero"` is `images/hero.json`. Default: `""`.
---@field sheet string
---With no sheet: the cells, in pixels, of a grid over the sprite's image, counted along the rows.
---Give at least one. Default: the image's.
---@field frame_width number
---With no sheet: the cells, in pixels, of a grid over the sprite's image, counted along the rows.
---Give at least one. Default: the image's.
---@field frame_height number
---@field margin number # The pixels around that grid, and between its cells. Default: 0.
---@field spacing number # The pixels around that grid, and between its cells. Default: 0.
---[Clips](#clips) by name. They win over the sheet's tags. Default: none.
---@field clips? troupe.Clips
---@field clip string # The clip being shown. Setting another plays it. Default: `""`.
---`false` holds the frame. It becomes so when the clip ends. Default: `true`.
---@field playing boolean
---@field speed number # Multiplies the pace, from 0 to 1000. Default: 1.
---`true` loops every clip, and `false` plays the endless ones once. Default: unset.
---@field loop? boolean
---Seconds into the clip. Set it to seek, or to put a crowd out of step. Default: 0.
---@field time number
local animator = {}

---Plays the clip. One that is under way or stopped goes on, so this can be called in every frame.
---@param name string
---@param on_end? fun(name: string)
function animator:Play(name, on_end) end

---Plays the clip from the start in any case.
---@param name string
---@param on_end? fun(name: string)
function animator:Restart(name, on_end) end

---Holds the present frame.
function animator:Stop() end

---Adds or replaces a clip.
---@param name string
---@param clip troupe.Clip
function animator:AddClip(name, clip) end

---Whether it can be played.
---@param name string
---@return boolean
function animator:HasClip(name) end

---The frame being shown.
---@return integer
function animator:GetFrame() end

---@class troupe.Clip
---@field frames? integer[] # A list of frames. Give this, or `from` and `to`. Default: none.
---@field from? integer # A run of frames, with both ends included. Default: none.
---@field to? integer # A run of frames, with both ends included. Default: none.
---@field fps? number # Frames a second. Default: the sheet's, or 10.
---@field durations? number[] # The seconds of each frame, in place of `fps`. Default: none.
---`"forward"`, `"reverse"`, `"pingpong"` or `"pingpong_reverse"`. A ping-pong shows the frames
---at which it turns once. Default: `"forward"`.
---@field direction? "forward"|"reverse"|"pingpong"|"pingpong_reverse"
---`false` plays it once, which for a ping-pong is there and back. Default: `true`.
---@field loop? boolean
---Counts passes in place of `loop`, each way of a ping-pong being one. Default: for ever.
---@field repeats? integer

---Brightens the scene around its actor.
---@class Light : troupe.AnyComponent
---Relative to [the actor's place](sprites.md#where-it-is-drawn), without its scale. Default: 0.
---@field x number
---Relative to [the actor's place](sprites.md#where-it-is-drawn), without its scale. Default: 0.
---@field y number
---@field radius number # In units. With 0 or less there is no light. Default: 2.
---@field color_r number # Alpha multiplies the intensity. Default: 255.
---@field color_g number # Alpha multiplies the intensity. Default: 255.
---@field color_b number # Alpha multiplies the intensity. Default: 255.
---@field color_a number # Alpha multiplies the intensity. Default: 255.
---All four: `[r, g, b, a]`, a table with those keys, or `"#rrggbbaa"`. It reads as a copy. Default:
---white.
---@field color troupe.Color
---Multiplies the colour. Above 1, the middle goes toward white. Default: 1.
---@field intensity number
---At a share *d* of the radius, the light is (1 − *d*²) to this power. 0 is a flat disc, and 4 a
---tight core. Default: 2.
---@field falloff number
---@field cone_angle number # Degrees from side to side. Less than 360 makes a cone. Default: 360.
---Where the cone points, added to the actor's rotation. 0 is right, and 90 down. Default: 0.
---@field rotation number
---The share of the way from each side to the middle over which the cone eases in, from 0 to 1.
---Default: 0.5.
---@field cone_softness number
---The share of the light that is also added over the lit scene, as haze. It can go brighter than
---the art. Default: 0.
---@field glow number
---How it meets other light. `"multiply"` with a dark colour makes a pool of shade, and `"alpha"`
---replaces. Default: `"additive"`.
---@field blend_mode troupe.BlendMode
---Its place among lights, which matters for those two modes. Default: 0.
---@field sorting_order number
---Its place among lights, which matters for those two modes. Default: 0.
---@field order number
---@field enabled boolean # `false` switches it off. Default: `true`.

---Darkens the scene, for lights to bring back.
---@class AmbientLight : troupe.AnyComponent
---@field color_r number # The light where no `Light` reaches. Default: white.
---@field color_g number # The light where no `Light` reaches. Default: white.
---@field color_b number # The light where no `Light` reaches. Default: white.
---@field color troupe.Color # The light where no `Light` reaches. Default: white.
---@field color_a number # Lower fades the darkness away, to none at 0. Default: 255.
---@field intensity number # Multiplies the colour. Default: 1.
---What has this order or a higher one is drawn after the lighting: flames, sparks, name tags.
---Default: 2147483647.
---@field unlit_order number
