---@meta
-- Images, shapes and canvases.

---@class troupe.Image
Image = {}

---An image centred on a scene position, at order 0.
---@param image string
---@param x number
---@param y number
function Image.Draw(image, x, y) end

---A scene image with its pivot on that position.
---@param image string
---@param x number
---@param y number
---@param rotation number
---@param scale_x number
---@param scale_y number
---@param pivot_x number
---@param pivot_y number
---@param r number
---@param g number
---@param b number
---@param a number
---@param order number
function Image.DrawEx(image, x, y, rotation, scale_x, scale_y, pivot_x, pivot_y, r, g, b, a, order)
end

---An image at its own size, with its top left corner on that pixel, at order 0.
---@param image string
---@param x number
---@param y number
function Image.DrawUI(image, x, y) end

---As `Image.DrawUI`, tinted and ordered.
---@param image string
---@param x number
---@param y number
---@param r number
---@param g number
---@param b number
---@param a number
---@param order number
function Image.DrawUIEx(image, x, y, r, g, b, a, order) end

---One pixel, blended with what is under it.
---@param x number
---@param y number
---@param r number
---@param g number
---@param b number
---@param a number
function Image.DrawPixel(x, y, r, g, b, a) end

---Returns its width and height in pixels. Loads the image.
---@param image string
---@return integer, integer
function Image.GetSize(image) end

---Sets the filter of one image or canvas to `"nearest"` or `"linear"`, for the rest of the run.
---@param image string
---@param filter "nearest"|"linear"
function Image.SetFilter(image, filter) end

---@class troupe.Draw
Draw = {}

---An image, or part of one.
---@param name string
---@param x number
---@param y number
---@param options? troupe.ImageOptions
function Draw.Image(name, x, y, options) end

---An image stretched over a rectangle, with borders that keep their thickness.
---@param name string
---@param x number
---@param y number
---@param w number
---@param h number
---@param options? troupe.NineSliceOptions
function Draw.NineSlice(name, x, y, w, h, options) end

---A line.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param options? troupe.LineOptions
function Draw.Line(x1, y1, x2, y2, options) end

---A rectangle from its top left. A negative size reaches the other way.
---@param x number
---@param y number
---@param w number
---@param h number
---@param options? troupe.RectOptions
function Draw.Rect(x, y, w, h, options) end

---A circle.
---@param x number
---@param y number
---@param radius number
---@param options? troupe.OutlineOptions
function Draw.Circle(x, y, radius, options) end

---A polygon, convex or not, or a line through several points.
---@param points troupe.Pair[]
---@param options? troupe.PolygonOptions
function Draw.Polygon(points, options) end

---@class troupe.DrawOptions
---In `"scene"`, positions and lengths are units, seen through the camera. In `"ui"` they are
---pixels, and so in `"front"`, which covers widgets too. Default: `"scene"`.
---@field space? troupe.Space
---`{r, g, b, a}`, a table with those keys, or `"#rrggbbaa"`. Alpha may be left out. It tints an
---image. Default: white.
---@field color? troupe.Color
---Higher is in front, on the same scale as `Image.DrawEx` or `DrawUIEx`. Ties go in call order.
---Default: 0.
---@field order? number
---@field rotation? number # Degrees clockwise about `x`, `y`. Default: 0.
---`"additive"` brightens what is behind, and `"multiply"` darkens it. Default: `"alpha"`.
---@field blend_mode? troupe.BlendMode
---A pair: how much of the camera's motion it sees. 0 stays on screen. Default: 1.
---@field parallax? troupe.Pair
---`{x, y, w, h}` in pixels, in either space. Nothing is drawn outside it. Default: none.
---@field clip? troupe.Area

---@class troupe.PictureOptions : troupe.DrawOptions
---`{x, y, w, h}` in the image's pixels. Nothing outside it bleeds in, with either filter. Default:
---all.
---@field region? troupe.Area
---A pair: the point that lies on `x`, `y`, as a fraction of the size. Default: 0, but 0.5 for an
---image in the scene.
---@field pivot? troupe.Pair

---@class troupe.ImageOptions : troupe.PictureOptions
---For `Image`. A pair: stretches it to this width and height. Default: its own.
---@field size? troupe.Pair
---@field scale? troupe.Pair # For `Image`. A pair: multiplies the size. Default: 1.
---For `Image`. Mirrors it about `pivot` if that is given, or else in place. So does a negative
---scale. Default: `false`.
---@field flip_x? boolean
---For `Image`. Mirrors it about `pivot` if that is given, or else in place. So does a negative
---scale. Default: `false`.
---@field flip_y? boolean

---@class troupe.NineSliceOptions : troupe.PictureOptions
---For `NineSlice`. In the image's pixels: one number, or `{left, top, right, bottom}`. Default: a
---third of each side.
---@field border? troupe.Edges
---For `NineSlice`. Enlarges the borders. Those with too little room are squeezed. Default: 1.
---@field border_scale? number

---@class troupe.ShapeOptions : troupe.DrawOptions
---@field smooth? boolean # `false` gives hard edges, for pixel art. Default: `true`.

---@class troupe.LineOptions : troupe.ShapeOptions
---@field width? number # For `Line`. Before zoom. Default: one pixel.
---For `Line`. `"square"` and `"round"` reach half the width past each end. Default: `"flat"`.
---@field cap? "flat"|"square"|"round"

---@class troupe.OutlineOptions : troupe.ShapeOptions
---For `Rect`, `Circle`, `Polygon`. Draws only an outline this wide: inside a rectangle or circle,
---astride a polygon's edge. Default: filled.
---@field outline? number

---@class troupe.RectOptions : troupe.OutlineOptions
---@field radius? number # For `Rect`. Rounds the corners. Default: 0.
---For `Rect`. A pair: the point that lies on `x`, `y`, as a fraction of the size. Default: 0.
---@field pivot? troupe.Pair

---@class troupe.PolygonOptions : troupe.OutlineOptions
---For `Polygon`. With `false`, which needs an `outline`, that does not return to the first point.
---Default: `true`.
---@field closed? boolean
---For `Polygon`. A pair. The points are relative to it, and turn and scale about it; without it,
---about the first point. Default: none.
---@field position? troupe.Pair
---@field scale? troupe.Pair # For `Polygon`. A pair. Default: 1.

---@class troupe.Canvas
Canvas = {}

---Makes a transparent one, by default of the game's resolution. It replaces any canvas of that
---name. An image file's name is refused.
---@param name string
---@param w? number
---@param h? number
function Canvas.Create(name, w, h) end

---Calls `f(...)`. What that draws with `Draw`, `Image` and `Text` goes to the canvas, over what it
---has.
---@param name string
---@param f function
---@param ... any
function Canvas.Draw(name, f, ...) end

---Replaces its picture with this frame's scene: script draws, sprites, tile maps, particles and
---lights.
---@param name string
---@param options? troupe.SceneOptions
function Canvas.DrawScene(name, options) end

---Gives it a camera of its own, for later calls. `zoom` is above 0 and by default 1, and `rotation`
---by default 0. With only a name it goes back to the game's, which it has at first.
---@param name string
---@param x number
---@param y number
---@param zoom? number
---@param rotation? number
---@overload fun(name: string)
function Canvas.SetCamera(name, x, y, zoom, rotation) end

---Fills it with a colour, by default transparent.
---@param name string
---@param color? troupe.Color
function Canvas.Clear(name, color) end

---Tells whether there is one of that name.
---@param name string
---@return boolean
function Canvas.Exists(name) end

---Frees it.
---@param name string
function Canvas.Destroy(name) end

---@class troupe.SceneOptions
---What is behind the scene. It may be transparent. Default: the game's.
---@field clear_color? troupe.Color
---@field min_order? number # Takes in only this range of the scene's orders. Default: all.
---@field max_order? number # Takes in only this range of the scene's orders. Default: all.
---@field lights? boolean # With `false` the scene is unlit. Default: `true`.
---@field ui? boolean # Takes in what is drawn above the scene too. Default: `false`.
