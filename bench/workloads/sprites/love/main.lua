-- luacheck: std luajit, globals love
love.run = require("stopwatch")(5, 40)

local COUNT = 20000
local sprites, batch = {}, nil

function love.load()
    -- One atlas, so that the eight images go out in one draw call and keep their order.
    local atlas, quads = love.image.newImageData(8 * 18, 16), {}
    for i = 1, 8 do
        local gem = love.image.newImageData("images/gem" .. i .. ".png")
        atlas:paste(gem, (i - 1) * 18, 0, 0, 0, 16, 16)
        quads[i] = love.graphics.newQuad((i - 1) * 18, 0, 16, 16, atlas:getDimensions())
    end
    love.graphics.setDefaultFilter("nearest")
    batch = love.graphics.newSpriteBatch(love.graphics.newImage(atlas), COUNT, "stream")
    for i = 1, COUNT do
        sprites[i] = {
            quad = quads[i % 8 + 1],
            x = i * 37 % 641, y = i * 91 % 359, vx = i % 7 - 3.5, angle = i % 360,
        }
    end
end

function love.update()
    batch:clear()
    for i = 1, #sprites do
        local sprite = sprites[i]
        local x, angle = sprite.x + sprite.vx, sprite.angle + 2
        if x < 0 or x > 640 then sprite.vx = -sprite.vx end
        sprite.x, sprite.angle = x, angle
        batch:add(sprite.quad, x, sprite.y, math.rad(angle), 1, 1, 8, 8)
    end
end

function love.draw()
    love.graphics.draw(batch)
end
