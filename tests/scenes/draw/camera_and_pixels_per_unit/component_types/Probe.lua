Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetPosition(frame == 1 and 1 or 0, 0)
    Camera.SetRotation(frame == 2 and 90 or 0)
    Camera.SetZoom(frame == 2 and 2 or 1)
    Draw.Rect(0, 0, 0.5, 0.25, { color = "#ff0000" })
    if frame < 2 then
        Image.Draw("dot", -0.75, -0.75)
        Draw.Rect(0, 0.5, 0.5, 0.25, { color = "#0000ff", parallax = 0.5 })
        Draw.Image("dot", 1, -0.75, { parallax = { 0, 1 } })
        print(Camera.WorldToScreen(1, 0.5))
    end
end
