-- The road's perspective, in pixels. tools/make_images.py paints it to the same figures.
local road = { MIDDLE = 480, BEATS_IN_VIEW = 5 }

local HORIZON, HIT_LINE, LANE_WIDTH = 220, 460, 124
local SHRINK_PER_BEAT = 0.42

---@param lane number From 1 to 4.
---@param beats_ahead number Of the hit line.
---@return number x
---@return number y
---@return number scale
function road.project(lane, beats_ahead)
    local scale = 1 / (1 + SHRINK_PER_BEAT * beats_ahead)
    local x = road.MIDDLE + (lane - 2.5) * LANE_WIDTH * scale
    return x, HORIZON + (HIT_LINE - HORIZON) * scale, scale
end

return road
