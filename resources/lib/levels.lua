---@class LevelInfo
---@field scene string
---@field name string
---@field par number Seconds. Each one saved is worth points.

---The journey, in order.
---@type LevelInfo[]
return {
    { scene = "forest", name = "Dusk Wood", par = 150 },
    { scene = "caves", name = "Chiming Deep", par = 180 },
    { scene = "tower", name = "The Bell Tower", par = 210 },
}
