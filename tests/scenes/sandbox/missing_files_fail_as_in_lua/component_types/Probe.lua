Probe = {}

function Probe:OnStart()
    local file, message = io.open("absent.txt")
    print(file, message:find("absent.txt", 1, true) ~= nil, (loadfile("absent.lua")))
    print((pcall(dofile, "absent.lua")), (pcall(require, "absent")), (pcall(io.lines, "absent")))
end
