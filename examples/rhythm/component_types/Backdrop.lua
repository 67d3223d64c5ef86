local draw = require("lib.draw")
local road = require("lib.road")
local sound = require("lib.sound")

local LINES = 18

---The sunset and the road. The sun throbs, and a line crosses the targets, on every beat.
---@class Backdrop : Component
Backdrop = {}

function Backdrop:OnLateUpdate()
    local fraction = (Audio.GetBeat(sound.MUSIC) or 0) % 1
    draw.image("sky", road.MIDDLE, 110, draw.SCENERY)
    draw.image("sun", road.MIDDLE, 160, draw.SCENERY, { scale = 1 + 0.05 * (1 - fraction) ^ 3 })
    draw.image("land", road.MIDDLE, 270, draw.SCENERY)
    for line = 0, LINES do
        local _, y, scale = road.project(1, line - fraction)
        local opacity = math.min(scale, 1 - (line - fraction) / LINES) * 0.7
        draw.image("line", road.MIDDLE, y, draw.SCENERY, { color = draw.PINK, opacity = opacity })
    end
end
