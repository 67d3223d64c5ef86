Probe = {}

function Probe:OnStart()
    for _, root in ipairs({ "", "resources/", "./resources/" }) do
        local file <close> = assert(io.open(root .. "data/words.txt"))
        print(dofile(root .. "data/level.lua").size, loadfile(root .. "data/level.lua")().size,
            file:read("l"), file:read("n"), file:seek("end"))
    end
    print(require("data.level").size, require("resources.data.level").size)
    print(require("data.level") == require("data.level"))
    for line in io.lines("resources/data/words.txt") do print(line) end
    io.input("data/words.txt")
    print(io.read())
end
