---@alias Rgb integer[] Red, green and blue, from 0 to 255.

---@type table<string, Rgb>
return {
    white = { 255, 255, 255 },
    cream = { 255, 246, 214 },
    gold = { 255, 212, 96 },
    amber = { 255, 146, 62 },
    lime = { 214, 255, 122 },
    teal = { 74, 222, 204 },
    lilac = { 190, 178, 240 },
    red = { 255, 72, 112 },
    ink = { 13, 11, 36 },
}
