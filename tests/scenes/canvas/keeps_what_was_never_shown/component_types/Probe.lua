Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        Canvas.Create("trail", 4, 2)
        Canvas.Create("copy", 4, 2)
        print(Image.GetSize("trail"))
    end
    if frame < 3 then
        Canvas.Draw("trail", Image.DrawUI, "dot", frame, 0)
        Canvas.Draw("trail", Draw.Rect, frame, 1, 1, 1,
            { space = "ui", color = { 0, 0, 255, 128 } })
    end
    if frame == 1 then
        Canvas.Clear("copy", "#ffff00")
        Canvas.Draw("copy", function()
            Image.DrawUI("trail", 0, 0)
            Image.DrawUI("copy", 1, 0)
            Canvas.Draw("trail", Image.DrawPixel, 3, 0, 0, 255, 0, 255)
        end)
        Assets.Unload("image", "dot")
    end
    if frame == 4 then
        Image.DrawUI("trail", 0, 0)
        Image.DrawUI("copy", 4, 0)
        Draw.Image("trail", 0, 2,
            { space = "ui", region = { 2, 0, 2, 1 }, scale = 2, color = "#ffffff80" })
        Canvas.Destroy("trail")
        print(Canvas.Exists("trail"), Canvas.Exists("copy"))
    end
end
