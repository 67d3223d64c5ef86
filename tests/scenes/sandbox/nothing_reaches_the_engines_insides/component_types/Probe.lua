Probe = {}

local function any_function_on_the_stack()
    for level = 0, 10 do
        local frame = debug.getinfo(level)
        if frame and frame.func then return frame.func end
    end
    return debug.getinfo(coroutine.running(), 0, "f").func
end

function Probe:OnStart()
    local names = {}
    for name in pairs(debug) do names[#names + 1] = name end
    table.sort(names)
    print(table.concat(names, " "))
    print(require("debug") == debug, package.loaded.os == os, any_function_on_the_stack())
    print(package.searchers[3], package.loadlib, os.getenv("PATH"), package.searchpath)

    local objects = {
        { "actor", self.actor, "GetName" },
        { "vector", Vector2(1, 2), "Length" },
        { "matrix", Matrix.TRS(0, 0, 0, 1, 1), "Inverse" },
        { "native", self.actor:AddComponent("Rigidbody"), "GetPosition" },
    }
    for i, entry in ipairs(objects) do
        local object, other = entry[2], objects[i % #objects + 1][2]
        local method = assert(object[entry[3]])
        print(entry[1], getmetatable(object), pcall(setmetatable, object, {}), pcall(method, other),
            pcall(method, io.stdout), (pcall(io.stdout.write, object, "text")))
    end

    local forged = setmetatable({}, getmetatable(io.stdout))
    print(pcall(forged.write, forged, "text"), (pcall(io.input, forged)))
    setmetatable(forged, nil)
end
