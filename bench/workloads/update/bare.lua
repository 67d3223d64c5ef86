-- luacheck: read globals Mover
-- The floor: the game's own component, called by plain Lua 5.4 with no engine around it.
dofile("resources/component_types/Mover.lua")

local COUNT, WARMUP, FRAMES = 50000, 10, 200
local metatable, movers = { __index = Mover }, {}

for i = 1, COUNT do
    -- The fields that the engine gives every instance, then the spawner's.
    local mover = { enabled = true, key = "1", actor = {}, type = "Mover" }
    mover.x, mover.vx = i % 640 + 0.5, i % 7 - 3.5
    movers[i] = setmetatable(mover, metatable)
end

local function frame()
    for i = 1, #movers do
        local mover = movers[i]
        if mover.enabled then mover:OnUpdate() end
    end
end

for _ = 1, WARMUP do frame() end
local start = os.clock()
for _ = 1, FRAMES do frame() end
print(string.format("ms_per_frame %.3f", (os.clock() - start) * 1000 / FRAMES))
