Probe = {}

function Probe:OnUpdate()
    Draw.Rect(0, 0, 8, 2, { space = "ui", color = { 200, 100, 50 } })
    for x, mode in ipairs({ "alpha", "additive", "multiply" }) do
        for i, alpha in ipairs({ 255, 51 }) do
            local options = { space = "ui", color = { 0, 100, 255, alpha }, blend_mode = mode }
            Draw.Rect(2 * x + i - 3, 0, 1, 1, options)
            Draw.Image("dot", 2 * x + i - 3, 1, options)
        end
    end
    Draw.Image("hole", 6, 0, { space = "ui", blend_mode = "multiply" })

    Draw.Rect(2, 2, 2, 1, { space = "ui", color = "#00ff00", order = 2 })
    Image.DrawUIEx("bar", 0, 2, 255, 0, 0, 255, 1)
    Draw.Rect(0, 2, 8, 1, { space = "ui", color = "#0000ff" })
    Draw.Rect(-4, -0.5, 8, 1, { color = "#000000", order = 9 })

    Draw.Rect(0, 0, 8, 5, { space = "ui", color = "#ffff00", clip = { 1, 3, 2, 9 } })
    Draw.Image("bar", 0, 3, { space = "ui", scale = 2, color = "#ff00ff", clip = { 4, 4, 1, 1 } })
    Draw.Image("bar", 4, 3, { space = "ui", color = "#00ffff", clip = { 5, 0, 2, 5 } })
    Draw.Rect(0, 0, 8, 5, { space = "ui", clip = { 3, 3, 0, 0 } })
end
