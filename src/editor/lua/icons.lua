---The editor's icons: canvases named "#" and the key below, drawn on a grid of 16 by 16.
local icons = {}

local PLAIN, BLUE, GREEN = "#d5d9e3", "#7fa8ff", "#5fd39a"
local AMBER, RED, VIOLET, GREY = "#f0b849", "#f0706f", "#c39bf5", "#8b93a6"

---@alias Stroke { [1]: "fill"|"line"|"loop"|"ring"|"dot", [integer]: number }

---@type table<string, { [1]: string, [integer]: Stroke }>
local DESIGNS = {
    play = { GREEN, { "fill", 3, 1, 15, 8, 3, 15 } },
    pause = {
        AMBER,
        { "fill", 2.5, 2, 6.5, 2, 6.5, 14, 2.5, 14 },
        { "fill", 9.5, 2, 13.5, 2, 13.5, 14, 9.5, 14 },
    },
    stop = { RED, { "fill", 2.3, 2.3, 13.7, 2.3, 13.7, 13.7, 2.3, 13.7 } },
    step = { PLAIN, { "fill", 2, 2, 11, 8, 2, 14 }, { "fill", 11.5, 2, 14, 2, 14, 14, 11.5, 14 } },
    back = { PLAIN, { "fill", 14, 2, 5, 8, 14, 14 }, { "fill", 2, 2, 4.5, 2, 4.5, 14, 2, 14 } },
    replay = {
        PLAIN,
        { "line", 4.5, 4.5, 8, 2.7, 12, 4, 14, 8, 12.3, 12.3, 8, 14, 4, 12.5, 2.5, 9.5 },
        { "fill", 1.5, 1.5, 7, 7, 1.5, 7 },
    },
    move = {
        PLAIN,
        { "line", 8, 3, 8, 13 },
        { "line", 3, 8, 13, 8 },
        { "fill", 8, 0, 11, 3.5, 5, 3.5 },
        { "fill", 8, 16, 11, 12.5, 5, 12.5 },
        { "fill", 0, 8, 3.5, 5, 3.5, 11 },
        { "fill", 16, 8, 12.5, 5, 12.5, 11 },
    },
    rotate = {
        PLAIN,
        { "line", 11.5, 4.5, 8, 2.7, 4, 4, 2, 8, 3.7, 12.3, 8, 14, 12, 12.5, 13.5, 9.5 },
        { "fill", 14.5, 1.5, 9, 7, 14.5, 7 },
    },
    scale = {
        PLAIN,
        { "loop", 2, 9, 7, 9, 7, 14, 2, 14 },
        { "line", 7, 9, 12, 4 },
        { "fill", 15, 1, 15, 7.5, 8.5, 1 },
    },
    grid = {
        PLAIN,
        { "line", 5, 1, 5, 15 },
        { "line", 11, 1, 11, 15 },
        { "line", 1, 5, 15, 5 },
        { "line", 1, 11, 15, 11 },
    },
    snap = {
        PLAIN,
        { "line", 3.5, 1.5, 3.5, 9, 5, 12.5, 8, 13.7, 11, 12.5, 12.5, 9, 12.5, 1.5 },
        { "fill", 1.5, 1, 5.5, 1, 5.5, 5, 1.5, 5 },
        { "fill", 10.5, 1, 14.5, 1, 14.5, 5, 10.5, 5 },
    },
    add = { PLAIN, { "line", 8, 2, 8, 14 }, { "line", 2, 8, 14, 8 } },
    close = { GREY, { "line", 4, 4, 12, 12 }, { "line", 12, 4, 4, 12 } },
    revert = {
        BLUE,
        { "line", 5, 6, 11, 6, 13.3, 9, 11, 12.5, 5, 12.5 },
        { "fill", 1, 6, 6, 2, 6, 10 },
    },
    actor = { GREY, { "loop", 8, 2, 14, 8, 8, 14, 2, 8 } },
    template = { BLUE, { "fill", 8, 1, 15, 8, 8, 15, 1, 8 } },
    scene = {
        AMBER,
        { "loop", 1.7, 3, 14.3, 3, 14.3, 13, 1.7, 13 },
        { "fill", 6, 5.3, 11, 8, 6, 10.7 },
    },
    image = {
        GREEN,
        { "loop", 1.7, 2.5, 14.3, 2.5, 14.3, 13.5, 1.7, 13.5 },
        { "fill", 3, 12, 7, 6, 13, 12 },
    },
    script = {
        VIOLET,
        { "line", 6, 3.5, 1.8, 8, 6, 12.5 },
        { "line", 10, 3.5, 14.2, 8, 10, 12.5 },
    },
    native = { BLUE, { "ring", 8, 8, 7 }, { "dot", 8, 8, 3 } },
    audio = { RED, { "line", 8.5, 12, 8.5, 2, 13, 4.5 }, { "dot", 6, 12, 3.2 } },
    font = { PLAIN, { "line", 2.5, 14, 8, 2, 13.5, 14 }, { "line", 4.7, 10, 11.3, 10 } },
}

---@param stroke Stroke
---@param color string
---@param unit number Pixels to a square of the grid.
local function draw_stroke(stroke, color, unit)
    local kind, numbers = stroke[1], {}
    for i = 2, #stroke do
        numbers[i - 1] = stroke[i] * unit
    end
    local is_filled = kind == "fill" or kind == "dot"
    local options = { space = "ui", color = color, outline = not is_filled and 1.7 * unit or nil }
    if kind == "ring" or kind == "dot" then
        return Draw.Circle(numbers[1], numbers[2], numbers[3], options)
    end
    options.closed = kind ~= "line"
    Draw.Polygon(numbers, options)
end

---@param side integer In pixels.
function icons.make(side)
    for name, design in pairs(DESIGNS) do
        Canvas.Create("#" .. name, side, side)
        Image.SetFilter("#" .. name, "linear")
        Canvas.Draw("#" .. name, function()
            for i = 2, #design do
                draw_stroke(design[i], design[1], side / 16)
            end
        end)
    end
end

return icons
