---@meta
-- Text on the screen and in the scene.

---@class troupe.Text
Text = {}

---Draws text with its top left corner on that pixel.
---@param text string|number
---@param x number
---@param y number
---@param font? string
---@param size? number
---@param r? number
---@param g? number
---@param b? number
---@param a? number
function Text.Draw(text, x, y, font, size, r, g, b, a) end

---Returns the width and height in pixels, as `Text.Draw` lays the text out and with its defaults.
---The width is that of the widest line, and `""` is one line high. It can also [take
---options](text.md#measuring).
---@param text string|number
---@param font? string
---@param size? number
---@return number, number
---@overload fun(text: string|number, options: troupe.TextOptions): number, number, integer
function Text.Measure(text, font, size) end

---Draws text that is wrapped, aligned or outlined, on the screen or in the scene.
---@param text string|number
---@param x number
---@param y number
---@param options? troupe.TextOptions
function Text.DrawEx(text, x, y, options) end

---@alias troupe.TextAlign "left"|"center"|"right"|"justify"

---@class troupe.TextOptions
---`"ui"` or `"front"`: `x` and `y` are pixels. `"scene"`: they are units, and the camera applies.
---Default: `"ui"`.
---@field space? troupe.Space
---@field font? string # A name in `fonts/`. Default: The built-in font.
---@field size? number # An integer up to 1024. Below 1 nothing is drawn. Default: 16.
---`{r, g, b, [a]}` or `"#rrggbb[aa]"`. Default: Black on a light clear colour, white on a dark one.
---@field color? troupe.Color
---The width of the text's box, at which lines wrap. Default: That of the widest line.
---@field width? number
---`"left"`, `"center"`, `"right"` or `"justify"`, within the box. Default: `"left"`.
---@field align? troupe.TextAlign
---Text beyond this many lines gives way to "…". With 1 and a `width`, a line is cut to fit.
---Default: No limit.
---@field max_lines? integer
---@field line_spacing? number # A multiple of the font's own, up to 100. Default: 1.
---The point of the box that lies at `x`, `y`: `{0, 0}` is its top left and `0.5` its centre.
---Default: The top left. With no `width`, the top of the side that `align` names.
---@field pivot? troupe.Pair
---@field outline? number # The outline's thickness, up to 64. Default: 0.
---@field outline_color? troupe.Color # It also fades with `color`. Default: Black.
---Degrees clockwise, and one factor for both axes. Both are about the pivot. Default: 0.
---@field rotation? number
---Degrees clockwise, and one factor for both axes. Both are about the pivot. Default: 1.
---@field scale? number
---@field order? number # Sorts it among the images and shapes of its space. Default: 0.
---As for the [`Draw` functions](drawing.md#options). Default: `"alpha"`.
---@field blend_mode? troupe.BlendMode
---@field parallax? troupe.Pair # As for the [`Draw` functions](drawing.md#options). Default: 1.
---@field clip? troupe.Area # As for the [`Draw` functions](drawing.md#options). Default: none.

---Draws text where its actor is.
---@class TextRenderer : troupe.AnyComponent
---@field text string|number # A string or a number. Default: `""`.
---@field font string # A name in `fonts/`, or `""` for the built-in font. Default: `""`.
---@field size number # In pixels: an integer from 1 to 1,024. Default: 16.
---@field width number # The pixels at which lines wrap. With 0 they do not. Default: 0.
---Text beyond this many lines gives way to "…". 0 is no limit. Default: 0.
---@field max_lines number
---@field line_spacing number # A multiple of the font's own, up to 100. Default: 1.
---@field outline number # The outline's thickness in pixels, up to 64. Default: 0.
---@field scale number # Multiplies the actor's scale. Default: 1.
---@field outline_color troupe.Color # It also fades with `color`. Default: black.
---@field blend_mode troupe.BlendMode # `"alpha"`, `"additive"` or `"multiply"`. Default: `"alpha"`.
---@field color troupe.Color # The text's colour. Default: white.
---@field color_r number # One channel of it. Default: 255.
---@field color_g number # One channel of it. Default: 255.
---@field color_b number # One channel of it. Default: 255.
---@field color_a number # One channel of it. Default: 255.
---How lines are placed within the box: `"left"`, `"center"`, `"right"` or `"justify"`. Default:
---`"center"`.
---@field align troupe.TextAlign
---The point of the box that lies on the actor, as a fraction of its size. Default: 0.5.
---@field pivot troupe.Pair
---@field pivot_x number # One axis of the pivot. Default: 0.5.
---@field pivot_y number # One axis of the pivot. Default: 0.5.
---@field offset_x number # From the actor, in its own coordinates. Default: 0.
---@field offset_y number # From the actor, in its own coordinates. Default: 0.
---@field parallax_x number # As for a `SpriteRenderer`. Default: 1.
---@field parallax_y number # As for a `SpriteRenderer`. Default: 1.
---@field offset troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 0.
---@field parallax troupe.Pair # Both axes: `[x, y]`, a `Vector2`, or one number. Default: 1.
---The text and its offset do not turn with the actor, nor the offset scale, as suits a name over a
---rolling ball. Default: `false`.
---@field upright boolean
---With `"ui"` or `"front"`, the actor's position and the offset are pixels of the screen. Default:
---`"scene"`.
---@field space troupe.Space
---@field sorting_order number # Higher is in front. Default: 0.
---@field order number # Higher is in front. Default: 0.
local renderer = {}

---Returns the width, height and lines, before any scale.
---@return number, number, integer
function renderer:Measure() end
