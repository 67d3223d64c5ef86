Probe = {}

function Probe:OnStart()
    local line = "'" .. ("a"):rep(60) .. "',"
    io.open("long.lua", "w"):write("return {", line:rep(20000), "}"):close()
    collectgarbage()
    print("loading")
    setmetatable({}, { __gc = Application.Quit })
    for _ = 1, 100 do loadfile("long.lua") end
    collectgarbage()
    print("the finalizer never ran")
end
