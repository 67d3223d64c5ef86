Probe = {}

local function try(...)
    print((select(2, pcall(...)):gsub("game/", "")))
end

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    if frame == 1 then return print(Scene.GetCurrent(), Assets.GetState("image", "hero")) end
    for _, name in ipairs({ "array", "kind", "string", "number", "missing" }) do
        try(Scene.Load, name)
    end
    try(Assets.Preload, "missing")
end
