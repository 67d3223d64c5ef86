Probe = {}

function Probe:OnUpdate()
    if Application.GetFrame() == 0 then
        Image.SetFilter("sharp", "nearest")
        Assets.Reload("image", "sharp")
    end
    local wide = { space = "ui", scale = { 4, 1 } }
    Draw.Image("soft", 0, 0, wide)
    Draw.Image("sharp", 0, 1, wide)
    Draw.Image("fading", 0, 2, wide)
    Draw.Image("sheet", 0, 3, { space = "ui", scale = { 4, 1 }, region = { 1, 1, 2, 1 } })
    Draw.Image("sheet", 0, 4,
        { space = "ui", scale = { 4, 1 }, region = { 1, 1, 2, 1 }, flip_x = true })
end
