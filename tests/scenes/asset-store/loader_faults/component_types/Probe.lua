Probe = {}

local function try(...)
    print((select(2, pcall(...)):gsub("game/", "")))
end

function Probe.OnStart()
    local loader = string.upper
    Assets.RegisterType("note", { extension = "txt", load = function(...) return loader(...) end })
    print(Assets.Load("note", "a"))
    loader = function() error("bad note", 0) end
    try(Assets.Reload, "note", "a")
    loader = function() end
    try(Assets.Reload, "note", "a")
    loader = function(_, name) return Assets.Reload("note", name) end
    print(select(2, pcall(Assets.Reload, "note", "a")):match("this file is.*"))
    print(Assets.Load("note", "a"))
end
