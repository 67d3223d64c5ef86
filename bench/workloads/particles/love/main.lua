-- luacheck: std luajit, globals love
love.run = require("stopwatch")(50, 20)

local fountain

function love.load()
    love.graphics.setDefaultFilter("nearest")
    fountain = love.graphics.newParticleSystem(love.graphics.newImage("images/spark.png"), 204000)
    -- The game folder's units per frame, as pixels per second.
    fountain:setParticleLifetime(50 / 60)
    fountain:setSpeed(0.005 * 100 * 60, 0.025 * 100 * 60)
    fountain:setLinearAcceleration(0, 0.0002 * 100 * 60 * 60)
    fountain:setSpread(2 * math.pi)
    fountain:setEmissionArea("ellipse", 50, 50)
end

function love.update(dt)
    fountain:emit(4000)
    fountain:update(dt)
end

function love.draw()
    love.graphics.draw(fountain, 320, 180)
end
