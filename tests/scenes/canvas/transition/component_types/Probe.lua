Probe = {}

function Probe:OnUpdate()
    Draw.Rect(8, -1, 4, 1, { color = "#ff0000" })
    Image.DrawPixel(3, 1, 0, 255, 0, 255)
    Canvas.Create("before")
    Canvas.DrawScene("before", { ui = true })
    Camera.SetPosition(10, 0)
    Scene.Load("next")
end
