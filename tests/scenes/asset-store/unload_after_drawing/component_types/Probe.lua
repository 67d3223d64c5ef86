Probe = {}

function Probe.OnUpdate()
    local frame = Application.GetFrame()
    local name = ({ "red", "green" })[frame % 2 + 1]
    Image.DrawUI(name, 0, 0)
    Assets.Unload("image", name)
    Assets.Load("image", "magenta")
    Assets.Unload("image", "magenta")
    Image.DrawUI("blue", 2, 0)
end
