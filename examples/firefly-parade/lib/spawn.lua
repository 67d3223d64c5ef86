-- Shorthands for creating actors.
local numbers = require("lib.numbers")

local spawn = {}

---Creates an actor from a template that has a Body, and returns the Body.
---@param template string
---@param x number
---@param y number
---@return Body
function spawn.at(template, x, y)
    local body = Actor.Instantiate(template):GetComponent("Body")
    body.x, body.y = x, y
    return body
end

---@param from Body
---@param color string A name from lib/colors.lua.
---@param count integer
---@param speed number Of the fastest spark, in units a frame.
function spawn.sparks(from, color, count, speed)
    for _ = 1, count do
        local spark = spawn.at("Spark", from.x, from.y)
        local angle, pace = numbers.between(0, 2 * math.pi), numbers.between(0.3, 1) * speed
        spark.vx, spark.vy = math.cos(angle) * pace, math.sin(angle) * pace
        local sprite = spark.actor:GetComponent("Sprite")
        sprite.color, sprite.scale = color, numbers.between(0.4, 1)
    end
end

return spawn
