---@meta
-- Maps from Tiled, and routes across grids.

---Draws a map from Tiled, makes its solid tiles collide, and turns its objects into actors.
---@class Tilemap : troupe.AnyComponent
---The map's name. Setting it starts that map afresh; its actors and colliders come in the next
---`late_update` phase. Actors from the old map stay. Default: `""`.
---@field map string
---@field sorting_order number # Its place among the sprites, whose default is 0. Default: -1.
---@field order number # Its place among the sprites, whose default is 0. Default: -1.
---@field color troupe.Color # Multiplies every layer. Default: white.
---@field tint troupe.Color # Multiplies every layer. Default: white.
---@field color_r number # One channel of that colour. Default: 255.
---@field color_g number # One channel of that colour. Default: 255.
---@field color_b number # One channel of that colour. Default: 255.
---@field color_a number # One channel of that colour. Default: 255.
---Whether [objects become actors](#objects-and-actors). Default: `true`.
---@field spawn_objects boolean
---@field solid boolean # Whether its [solid tiles](#solid-tiles) collide. Default: `true`.
---@field friction number # As for a [`Rigidbody`](physics.md). Default: 0.3.
---@field bounciness number # As for a [`Rigidbody`](physics.md). Default: 0.
---@field collision_layer string # As for a `Rigidbody`. Default: `"default"`.
---@field collides_with string|string[]|nil # As for a `Rigidbody`. Default: all.
---@field ignores string|string[]|nil # As for a `Rigidbody`. Default: none.
local map = {}

---The id without its flips. 0 for no tile, also outside the map.
---@param layer string
---@param column number
---@param row number
---@return integer
function map:GetTile(layer, column, row) end

---Three booleans: flipped in x, in y, and diagonally.
---@param layer string
---@param column number
---@param row number
---@return boolean, boolean, boolean
function map:GetTileFlips(layer, column, row) end

---0 clears the cell. The options are `flip_x`, `flip_y` and `flip_diagonal`; Tiled's flags in the
---id do the same. Only an infinite map can grow.
---@param layer string
---@param column number
---@param row number
---@param id integer
---@param options? troupe.TileFlips
function map:SetTile(layer, column, row, id, options) end

---The id of the first tile of that class. An error if there is none.
---@param class string
---@return integer
function map:FindTileID(class) end

---`{id, tileset, index, class, properties}`, or `nil`. The properties include the tileset's.
---@param id integer
---@return troupe.TileInfo?
function map:GetTileInfo(id) end

---Whether the cell has a solid tile, or its middle is in a solid object. One-way platforms do not
---count.
---@param column number
---@param row number
---@return boolean
function map:IsSolid(column, row) end

---The column and row at a point, which may also be given as a vector.
---@param x number
---@param y number
---@return integer, integer
---@overload fun(self: Tilemap, point: troupe.Vector): integer, integer
function map:WorldToCell(x, y) end

---The x and y of the cell's middle.
---@param column number
---@param row number
---@return number, number
function map:CellToWorld(column, row) end

---The numbers of columns and rows. For an infinite map they take in all its tiles.
---@return integer, integer
function map:GetSize() end

---The column and row of the top left cell of those.
---@return integer, integer
function map:GetFirstCell() end

---A cell's width and height in units.
---@return number, number
function map:GetCellSize() end

---The upright box `{x, y, w, h}` around it, in units, which `Camera.SetBounds` takes.
---@return troupe.Box
function map:GetBounds() end

---The map's [custom properties](#custom-properties).
---@return table<string, any>
function map:GetProperties() end

---All the layers from the bottom up. Each is `{name, path, kind, class, visible, opacity,
---properties}`, of the kind `"tiles"`, `"objects"`, `"image"` or `"group"`.
---@return troupe.MapLayer[]
function map:GetLayers() end

---One layer, as `GetLayers` gives it, or `nil`.
---@param layer string
---@return troupe.MapLayer?
function map:GetLayer(layer) end

---Opacity is from 0 to 1. Both work on groups, and change only the picture.
---@param layer string
---@param visible boolean
function map:SetLayerVisible(layer, visible) end

---Opacity is from 0 to 1. Both work on groups, and change only the picture.
---@param layer string
---@param opacity number
function map:SetLayerOpacity(layer, opacity) end

---The [objects](#reading-objects), in the file's order. The options `layer`, `class` and `name`
---narrow them down.
---@param options? troupe.ObjectFilter
---@return troupe.MapObject[]
function map:GetObjects(options) end

---The first such object, or `nil`.
---@param name_or_id string|integer
---@return troupe.MapObject?
function map:GetObject(name_or_id) end

---@class troupe.TileFlips
---@field flip_x? boolean # Mirrors the tile that way.
---@field flip_y? boolean # Mirrors the tile that way.
---@field flip_diagonal? boolean # Mirrors the tile that way.

---@class troupe.ObjectFilter
---@field layer? string # Only objects that have this.
---@field class? string # Only objects that have this.
---@field name? string # Only objects that have this.

---@class troupe.TileInfo
---@field id integer # Tiled's global id.
---@field tileset string # Its tileset's name.
---@field index integer # Within the tileset.
---@field class string # As in Tiled.
---@field properties table<string, any> # With those of its tileset.

---@class troupe.MapLayer
---@field name string # As in Tiled.
---@field class string # As in Tiled.
---@field path string # Its name, after those of its groups.
---@field kind "tiles"|"objects"|"image"|"group" # What it holds.
---@field visible boolean # Whether it is drawn.
---@field opacity number # From 0 to 1.
---@field properties table<string, any> # Its custom properties.

---@class troupe.MapObject
---@field id integer # As in Tiled.
---@field name string # As in Tiled.
---@field class string # As in Tiled.
---@field visible boolean # As in Tiled.
---@field properties table<string, any> # As in Tiled.
---@field layer string # Its layer's path.
---`"rectangle"`, `"ellipse"`, `"capsule"`, `"point"`, `"polygon"`, `"polyline"`, `"text"` or
---`"tile"`.
---@field shape "rectangle"|"ellipse"|"capsule"|"point"|"polygon"|"polyline"|"text"|"tile"
---@field x number # In the world. The position is where its actor would be.
---@field y number # In the world. The position is where its actor would be.
---@field width number # In the world. The position is where its actor would be.
---@field height number # In the world. The position is where its actor would be.
---@field rotation number # In the world. The position is where its actor would be.
---@field points? Vector2[] # Of a polygon or polyline: a list of `Vector2` in the world.
---@field text? string # Of a text object.
---@field tile? integer # Of a tile object.
---@field flip_x? boolean # Of a tile object.
---@field flip_y? boolean # Of a tile object.
---@field actor? Actor # What it became, while that lives.

---@class troupe.Paths
Paths = {}

---Returns `nil` if there is no route. Otherwise returns a list of cells, from the start to the end
---with both, and its cost. Each cell is `{column, row}` with those keys, and on a Tilemap also has
---the `x` and `y` of its middle in the world.
---@param grid Tilemap|table
---@param from_column number
---@param from_row number
---@param to_column number
---@param to_row number
---@param options? troupe.PathOptions
---@return troupe.PathCell[]?, number
function Paths.Find(grid, from_column, from_row, to_column, to_row, options) end

---@class troupe.PathCell
---@field column integer # In the grid.
---@field row integer # In the grid.
---@field x number # On a Tilemap: the cell's middle in the world.
---@field y number # On a Tilemap: the cell's middle in the world.

---@class troupe.PathOptions
---Allows a diagonal step where both cells beside it can be entered, so no corner is cut. Default:
---`false`.
---@field diagonal? boolean
---Costs by tile id, or by a table's values and letters, in place of the usual ones. Default: none.
---@field costs? table<any, number|boolean>
---No dearer route is considered. It also bounds the time that a hopeless search takes. Default:
---none.
---@field max_cost? number
---If the end cannot be reached, goes to the cell nearest to it that can. Default: `false`.
---@field nearest? boolean
---For a Tilemap: the names of the layers and groups that count. Default: all but those with
---parallax.
---@field layers? string|string[]
---For a table: no cell that can be entered costs less. It makes a short search on a large table
---quick. Default: found by reading every cell.
---@field min_cost? number
