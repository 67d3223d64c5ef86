Probe = {}

local function width_of(text)
    return (Text.Measure(text, "", 16))
end

-- The text, the line that just fits, the lines expected, and other options.
local CASES = {
    { "aa bb cc", "aa bb", { "aa bb", "cc" } },
    { "aa    bb        ", "aa b", { "aa", "bb" } },
    { "well-known", "well-know", { "well-", "known" } },
    { "x -10", "x -1", { "x", "-10" } },
    { "mmmmm", "mm", { "mm", "mm", "m" } },
    { "WW", "i", { "W", "W" } },
    { "a\n\n  b\n", "wide enough", { "a", "", "  b", "" } },
    { "a 游戏游戏", "a 游戏", { "a 游戏", "游戏" } },
    { "游戏游。", "游戏游", { "游戏", "游。" } },
    { "", "a", { "" } },
    { "mmm mmm", "mmm m…", { "mmm m…" }, { max_lines = 1 } },
    { "mm mm", "mm mm", { "mm mm" }, { max_lines = 1 } },
    { "a\nb\nc", "wide enough", { "a", "b…" }, { max_lines = 2 } },
}

function Probe:OnUpdate()
    for _, case in ipairs(CASES) do
        local options = case[4] or {}
        options.width = width_of(case[2])
        local w, h, lines = Text.Measure(case[1], options)
        local expected_w, expected_h = Text.Measure(table.concat(case[3], "\n"), "", 16)
        if w ~= expected_w or h ~= expected_h or lines ~= #case[3] then print(case[1], w, lines) end
    end
    local w, one = Text.Measure("a", {})
    local _, two = Text.Measure("a\na", {})
    local scaled_w, spaced = Text.Measure("a\na", { line_spacing = 2, scale = 3 })
    assert(scaled_w == 3 * w and spaced == 3 * (one + 2 * (two - one)))
    print("checked " .. #CASES + 1)
end
