Probe = {}

local function try(...)
    print((select(2, pcall(...)):gsub("game/", "")))
end

function Probe.OnStart()
    try(Assets.GetState, "images", "hero")
    try(Assets.Load, "sprite", "hero")
    try(Assets.Load, "image", "heor")
    try(Assets.Unload, "json", "shpo")
    try(Assets.Load, "json", "../../outside")
    try(Assets.Load, "image", "page")
    try(Assets.RegisterType, "json", { extension = "js" })
    try(Assets.RegisterType, "x", { extension = "x", folder = "../x" })
    try(Assets.RegisterType, "x", { extension = "." })
    print(select(2, pcall(Assets.RegisterType, "x", {})):match("%((.*)%)"))
    print(select(2, pcall(Assets.Load, "json", "shop")):match("data/shop.json:%d+:%d+"))
end
