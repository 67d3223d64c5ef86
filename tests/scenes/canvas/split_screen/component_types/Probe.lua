Probe = {}

function Probe:OnStart()
    Canvas.Create("left", 4, 4)
    Canvas.Create("right", 4, 4)
    Canvas.SetCamera("left", 100, 0)
    Canvas.SetCamera("right", 200, 0, 2)
end

function Probe:OnUpdate()
    Canvas.DrawScene("left")
    Canvas.DrawScene("right", { clear_color = "#000000", max_order = 5 })
    Canvas.Draw("left", Draw.Rect, 101, 1, 1, 1, { color = "#ff00ff" })
    Image.DrawUI("left", 0, 0)
    Image.DrawUI("right", 4, 0)
end

function Probe:OnLateUpdate()
    Draw.Rect(98, 1, 200, 1, { color = "#00ffff" })
    Draw.Rect(98, 0, 200, 1, { color = "#ffff00", order = 6 })
    Draw.Rect(199, -1, 1, 1, { color = "#0000ff", order = 5 })
end

function Probe:OnEnteredCameraArea()
    print("only by its UI")
end
