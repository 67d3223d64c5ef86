-- The notes of the song. A row is a bar of eight half beats, and a digit is a lane.
local BARS = {
    "1...2...", "1...2...", "4...3.2.", "3.......",
    "1.2.4...", "2.1.2...", "4.4.3.2.", "3...3.2.",
    "1..2..4.", "2..1..2.", "4.43.2..", "3..2..3.",
    "1.124.4.", "2.212.1.", "4.434.2.", "3.32321.",
}

local chart = { FIRST_BEAT = 8 }
chart.LAST_BEAT = chart.FIRST_BEAT + 4 * #BARS

---@param lane integer
---@return number[] beats In order.
function chart.notes_of(lane)
    local beats = {}
    for place in table.concat(BARS):gmatch("()" .. lane) do
        beats[#beats + 1] = chart.FIRST_BEAT + (place - 1) / 2
    end
    return beats
end

return chart
