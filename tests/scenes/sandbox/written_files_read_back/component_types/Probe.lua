Probe = {}

local function write(path, mode, text)
    local file <close> = assert(io.open(path, mode))
    file:write(text)
end

function Probe:OnStart()
    for _, path in ipairs({ "score.lua", "resources/saves/slot1.lua" }) do
        write(path, "w", "return 1")
        write(path, "a", "2")
        print(io.lines(path)(), dofile(path))
    end
    print(os.rename("score.lua", "best.lua"), (io.open("score.lua")), dofile("best.lua"))
    print(os.remove("best.lua"), (io.open("best.lua")))
    io.output("log.txt")
    io.write("by default output")
    io.close()
    print(io.lines("log.txt")())
end
