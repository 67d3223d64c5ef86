Probe = {}

function Probe:OnStart()
    print(load("return 1")(), load("return x", "x", "t", { x = 2 })(), load("return _G")() == _G)
    local bytecode = string.dump(function() return 3 end)
    assert(io.open("compiled.lua", "wb")):write(bytecode):close()
    print((load(bytecode)), (load(bytecode, "chunk", "b")), (loadfile("compiled.lua", "bt")))
    print((pcall(dofile, "compiled.lua")), (pcall(require, "compiled")))
end
