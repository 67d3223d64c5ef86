-- luacheck: std luajit, globals love
love.run = require("stopwatch")(20, 200)

local entities, named, listeners = {}, {}, {}

local function publish(name, event)
    for _, listener in ipairs(listeners[name]) do listener(event) end
end

local Bullet = { frames_left = 10 }
Bullet.__index = Bullet

function Bullet.new(entity)
    local score = named.Score.components.Score
    score.fired = score.fired + 1
    return setmetatable({ entity = entity, position = entity.components.Position }, Bullet)
end

function Bullet:update()
    self.position.x = self.position.x + 1
    self.frames_left = self.frames_left - 1
    if self.frames_left == 0 then
        publish("expired", { distance = self.position.x })
        self.entity.dead = true
    end
end

function love.load()
    local score = { fired = 0, distance = 0 }
    named.Score = { name = "Score", components = { Score = score } }
    listeners.expired = { function(event) score.distance = score.distance + event.distance end }
end

function love.update()
    local count, kept = #entities, 0
    for i = 1, count do
        local entity = entities[i]
        entity.components.Bullet:update()
        if not entity.dead then
            kept = kept + 1
            entities[kept] = entity
        end
    end
    for i = count, kept + 1, -1 do entities[i] = nil end
    for i = 1, 1000 do
        local entity = { name = "Bullet", dead = false, components = { Position = { x = i } } }
        entity.components.Bullet = Bullet.new(entity)
        entities[kept + i] = entity
    end
end
