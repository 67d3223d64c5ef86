Probe = {}

function Probe:OnStart()
    Camera.SetPosition(2, 1)
    Canvas.Create("far", 2, 2)
    Canvas.SetCamera("far", 39, 1)
    Canvas.DrawScene("far")
end

function Probe:OnUpdate()
    Image.DrawUI("far", 2, 0)
end
