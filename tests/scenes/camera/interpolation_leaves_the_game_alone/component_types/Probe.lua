Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Image.DrawUI("dot", frame * 2, 0)
end
