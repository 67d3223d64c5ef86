-- luacheck: std luajit, globals love
love.run = require("stopwatch")(10, 200)

local Mover = { limit = 640 }
Mover.__index = Mover

function Mover:update()
    local x = self.x + self.vx
    if x < 0 or x > self.limit then self.vx = -self.vx end
    self.x = x
end

local movers = {}

function love.load()
    for i = 1, 50000 do
        movers[i] = setmetatable({ x = i % 640 + 0.5, vx = i % 7 - 3.5, enabled = true }, Mover)
    end
end

function love.update()
    for i = 1, #movers do
        local mover = movers[i]
        if mover.enabled then mover:update() end
    end
end
