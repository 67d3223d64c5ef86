---Paints the floor plan onto a canvas, once, and puts the braziers, crystals and sentries on it.
---@class Vault : Component
Vault = {}

local PLAN = {
    "######################",
    "#.....#........#....c#",
    "#.b...#..c...b.#..s..#",
    "#.....#........#.....#",
    "#..........s.........#",
    "#....c...............#",
    "#.....#........#..b..#",
    "###.#####....######.##",
    "#.......#.b..#.......#",
    "#..s.............s...#",
    "#c......#....#b.....c#",
    "######################",
}
local TEMPLATES = { b = "Brazier", c = "Crystal", s = "Sentry" }
local TILE = 64 -- Pixels, and one unit.
local FLOOR_TILES, WALL_TOP, WALL_FACE = 4, 4, 5 -- In images/tiles.png.

Vault.columns, Vault.rows = #PLAN[1], #PLAN

---@param x number
---@param y number
---@return boolean
function Vault.IsWall(x, y)
    local row, column = PLAN[math.floor(y) + 1], math.floor(x) + 1
    return not row or row:sub(column, column) == "#"
end

local function paint_tiles()
    for y = 0, Vault.rows - 1 do
        for x = 0, Vault.columns - 1 do
            local tile = math.random(FLOOR_TILES) - 1
            if Vault.IsWall(x, y) then tile = Vault.IsWall(x, y + 1) and WALL_TOP or WALL_FACE end
            Draw.Image("tiles", x, y, { region = { tile * TILE, 0, TILE, TILE }, pivot = 0 })
            if Vault.IsWall(x, y - 1) and not Vault.IsWall(x, y) then
                Draw.Rect(x, y, 1, 0.18, { color = "#9090b0", blend_mode = "multiply", order = 1 })
            end
        end
    end
end

function Vault:OnStart()
    Canvas.Create("floor", self.columns * TILE, self.rows * TILE)
    Canvas.SetCamera("floor", self.columns / 2, self.rows / 2)
    Canvas.Draw("floor", paint_tiles)
    Camera.SetBounds(0, 0, self.columns, self.rows)

    for y, row in ipairs(PLAN) do
        for x, letter in row:gmatch("()(%a)") do
            local transform = Actor.Instantiate(TEMPLATES[letter]):GetComponent("Transform")
            transform.x, transform.y = x - 0.5, y - 0.5
        end
    end
end

function Vault:OnUpdate()
    Draw.Image("floor", 0, 0, { pivot = 0 })
end
