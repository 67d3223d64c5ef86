Eye = {}

function Eye:OnStart()
    Camera.SetPosition(0.5, 0.08)
end
