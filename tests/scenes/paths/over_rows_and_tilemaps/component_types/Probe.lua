Probe = {}

local function show(path, cost)
    local cells = {}
    for i, cell in ipairs(path or {}) do cells[i] = cell.column .. "," .. cell.row end
    print(path and ("%s = %.2f"):format(table.concat(cells, " "), cost) or "none")
end

local function refused(...)
    print((select(2, pcall(Paths.Find, ...)):match("%((.*)%)$")))
end

local function over_rows()
    local maze = { ".#.", ".#.", "..9" }
    show(Paths.Find(maze, 1, 1, 3, 1))
    show(Paths.Find(maze, 1, 1, 3, 1, { diagonal = true }))
    show(Paths.Find(maze, 1, 1, 3, 1, { costs = { ["#"] = 2 } }))
    show(Paths.Find(maze, 1, 1, 3, 1, { max_cost = 13 }))
    show(Paths.Find(maze, 1, 1, 3, 1, { max_cost = 1, nearest = true }))
    show(Paths.Find(maze, 1, 1, 9, 9))
    local field = { { 1, 1, 1 }, { 0.25, 0.25, 0.25 }, { false, 0, true } }
    show(Paths.Find(field, 1, 1, 3, 1))
    show(Paths.Find(field, 1, 1, 3, 3, { diagonal = true, min_cost = 0.25 }))
    show(Paths.Find({ [0] = { [0] = 0, 0, 1 } }, 0, 0, 1, 0, { costs = { [0] = 1, false } }))
    refused({ { 1, -1 } }, 1, 1, 2, 1)
    refused(maze, 1, 1, 3, 1, { diagonals = true })
end

function Probe:OnStart()
    over_rows()
    local map = self.actor:GetComponent("Tilemap")
    local path, cost = Paths.Find(map, 0, 0, 4, 0, { diagonal = true })
    show(path, cost)
    print(path[1].x, path[1].y)
    path, cost = Paths.Find(map, 0, 0, 4, 0, { layers = { "ground" } })
    show(path, cost)
    assert(select(2, Paths.Find(map, 0, 0, 4, 0, { layers = "ground" })) == cost)
    show(Paths.Find(map, 0, 0, 4, 0, { costs = { [1] = 1, [2] = 1 } }))
    map:SetTile("bridges", 2, 2, 0)
    show(Paths.Find(map, 0, 0, 4, 1, { nearest = true }))
end
