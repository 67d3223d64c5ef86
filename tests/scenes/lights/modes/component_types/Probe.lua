Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local ambient = Actor.Find("night"):GetComponent("AmbientLight")
    ambient.enabled = frame > 0
    ambient.color_a = frame == 2 and 0 or 255
    Draw.Rect(-4, -1, 8, 2, { color = { 100, 100, 100 } })
    if frame == 3 then
        Canvas.Create("lit", 2, 1)
        Canvas.Create("unlit", 2, 1)
        Canvas.SetCamera("lit", 2, 0.5)
        Canvas.DrawScene("lit")
        Canvas.DrawScene("unlit", { lights = false })
        Image.DrawUI("lit", 0, 0)
        Image.DrawUI("unlit", 2, 0)
    end
end
