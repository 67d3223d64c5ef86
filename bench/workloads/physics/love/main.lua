-- luacheck: std luajit, globals love
love.run = require("stopwatch")(2, 300)

local world

local function box(kind, x, y, width, height)
    local body = love.physics.newBody(world, x, y, kind)
    local fixture = love.physics.newFixture(body, love.physics.newRectangleShape(width, height), 1)
    fixture:setFriction(0.3)
    fixture:setRestitution(0.3)
    body:setAngularDamping(0.3)
end

function love.load()
    love.physics.setMeter(1)
    world = love.physics.newWorld(0, 9.8)
    box("static", 0, 0.5, 32, 1)
    box("static", -15.5, -20, 1, 40)
    box("static", 15.5, -20, 1, 40)
    for row = 0, 39 do
        for column = 0, 49 do
            box("dynamic", -14.4 + column * 0.58 + row % 2 * 0.25, -1 - row * 0.6, 0.5, 0.5)
        end
    end
end

function love.update(dt)
    world:update(dt, 8, 3)
end
