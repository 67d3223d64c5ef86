Probe = {}

Assets.RegisterType("level", {
    folder = "world/levels",
    extension = "lvl",
    load = function(contents, name)
        print("loading", name)
        local parent = contents:match("extends (%S+)")
        return { parent = parent and Assets.Load("level", parent), size = #contents }
    end,
})
Assets.RegisterType("blob", { extension = ".bin" })

function Probe.OnStart()
    print(Assets.GetState("level", "cave"), Assets.GetState("level", "sky"))
    local cave = Assets.Load("level", "Cave.lvl")
    print(cave.size, cave.parent == Assets.Load("level", "shared/base"))
    Assets.Unload("level", "cave")
    print(Assets.Load("level", "cave") == cave)
    print(Assets.Load("blob", "raw"):byte(1, -1))
    Assets.RegisterType("blob", { extension = ".bin", load = string.len })
    print(Assets.Reload("blob", "raw"))
end
