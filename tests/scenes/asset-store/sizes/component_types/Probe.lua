Probe = {}

local function near(value, ideal)
    return math.type(value) == "integer" and math.abs(value - ideal) <= ideal / 50 + 1
end

function Probe.OnStart()
    print(Image.GetSize("thing"))
    local width, height = Text.Measure(1234, "sans", 100)
    print(near(width, 4 * 130300 / 2048), near(height, 238400 / 2048))
    local widest, total = Text.Measure("1\n1234\n12", "sans", 100)
    print(widest == width, near(total, 3 * 238400 / 2048))
    local none, line = Text.Measure("", "sans", 100)
    print(none, line == height, Text.Measure("a", "sans", 0))
    print(Text.Measure("abc") == Text.Measure("abc", "default", 16))
    print(pcall(Image.GetSize, "thnig"))
    print(pcall(Text.Measure, "a", "snas"))
end
