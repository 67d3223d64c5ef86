Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetRotation(({ 0, 90, 45, -45 })[frame + 1])
end
