Probe = {}

function Probe:OnUpdate()
    local function try(f, ...)
        local _, message = pcall(f, ...)
        print((tostring(message):gsub("^bad argument (#%d) to '.-'", "%1")))
    end

    Canvas.Create("map", 2, 1)
    try(Canvas.Create, "", 1, 1)
    try(Canvas.Create, "dot", 1, 1)
    try(Canvas.Create, "flat", 5, 0)
    try(Canvas.Create, "vast", 16384, 16384)
    try(Canvas.Clear, "mop")
    try(Canvas.SetCamera, "map", 0, 0, 0)
    try(Canvas.DrawScene, "map", { light = false })
    try(Canvas.Draw, "map", function()
        Image.DrawUI("dot", 0, 0)
        error("stopped halfway", 0)
    end)
    try(coroutine.wrap(Canvas.Draw), "map", coroutine.yield)
    Image.DrawUI("map", 1, 0)

    Canvas.Create("busy", 1, 1)
    try(function()
        for _ = 1, 5000 do Canvas.DrawScene("busy") end
    end)
    try(function()
        for i = 1, 5000 do Canvas.Create("many" .. i, 1, 1) end
    end)
end
