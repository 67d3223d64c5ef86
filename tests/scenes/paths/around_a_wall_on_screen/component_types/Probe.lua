Probe = {}

local MAZE = {
    "..9..",
    ".###.",
    ".....",
}

function Probe:OnUpdate()
    for column = 2, 4 do Image.DrawPixel(column - 1, 1, 0, 0, 0, 255) end
    local costs = Application.GetFrame() == 1 and { ["9"] = 1 } or nil
    for _, cell in ipairs((Paths.Find(MAZE, 1, 1, 5, 1, { costs = costs }))) do
        Image.DrawPixel(cell.column - 1, cell.row - 1, 255, 0, 0, 255)
    end
end
