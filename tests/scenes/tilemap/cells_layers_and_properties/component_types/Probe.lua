Probe = {}

local function show(...)
    local words = table.pack(...)
    for i = 1, words.n do words[i] = tostring(words[i]) end
    print(table.concat(words, " "))
end

local function refused(method, ...)
    local ok, why = pcall(method, ...)
    show(ok, (why:gsub("^.-lua:%d+: ", "")))
end

local function show_shared(own)
    show(own.gravity, own.boss.health, own.boss.skin, own.waves[1], own.waves[2])
end

function Probe:OnStart()
    local map = self.actor:GetComponent("Tilemap")
    show(map:GetTile("ground", 0, 0), map:GetTile("main/ground", 2, 0), map:GetTile("ground", 3, 0))
    show(map:GetSize())
    show(map:GetCellSize())
    local box = map:GetBounds()
    show(box.x, box.y, box.w, box.h)
    show(map:CellToWorld(2, 1))
    show(map:WorldToCell(18, 21.9))
    show(map:WorldToCell(Vector2(9.9, 20)))

    local own = map:GetProperties()
    show(own.title, own.depth, own.dark, own.fog.r, own.fog.a, own.music, own.story == "one\ntwo")
    show_shared(own)
    local wall = map:GetTileInfo(map:FindTileID("Wall"))
    show(wall.id, wall.tileset, wall.index, wall.properties.hardness, map:GetTileInfo(0))
    show(map:IsSolid(0, 0), map:IsSolid(2, 0))
    for _, layer in ipairs(map:GetLayers()) do show(layer.path, layer.kind, layer.opacity) end

    local twin = self.actor:AddComponent("Tilemap")
    twin.map = "level"
    map:SetTile("ground", 0, 0, 2)
    show(map:GetTile("ground", 0, 0), twin:GetTile("ground", 0, 0), map:GetLayer("sky"))
    refused(map.GetTile, map, "gruond", 0, 0)
    refused(map.GetTile, map, "main", 0, 0)
    refused(map.SetTile, map, "ground", 3, 0, 1)
    refused(map.SetTile, map, "ground", 0, 0, 3)

    map.map = "endless"
    show_shared(map:GetProperties())
    show(map:GetTile("ground", -33, -1), map:GetFirstCell())
    map:SetTile("ground", 100, 8, 1)
    show(map:GetTile("ground", 100, 8), map:GetSize())
end
