Probe = {}

function Probe:OnUpdate()
    Draw.NineSlice("frame", 0, 0, 5, 4, { space = "ui" })
    Draw.NineSlice("frame", -1, -4, 7, 5, { border = 1, border_scale = 2 })
    Draw.NineSlice("frame", 0, 5, 4, 3,
        { space = "ui", border = { left = 1, top = 0, right = 1, bottom = 0 } })
    Draw.NineSlice("frame", 6, 6, 2, 2, { space = "ui", border_scale = 5 })
    Draw.NineSlice("frame", 9, 6, 4, 2,
        { space = "ui", region = { 0, 0, 2, 2 }, border = { 1, 1, 0, 0 } })
end
