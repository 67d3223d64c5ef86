-- luacheck: std luajit, globals love
love.run = require("stopwatch")(5, 100)

local COUNT = 500
local frame = 0

function love.load()
    love.graphics.setFont(love.graphics.newFont("fonts/main.ttf", 12))
end

function love.update()
    frame = frame + 1
end

function love.draw()
    for i = 0, COUNT - 1 do
        love.graphics.print("HP " .. (frame * COUNT + i), i % 10 * 64, math.floor(i / 10) * 7)
    end
end
