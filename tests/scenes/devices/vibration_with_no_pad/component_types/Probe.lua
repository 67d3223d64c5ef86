Probe = {}

function Probe:OnUpdate()
    Input.SetVibration(1, 1, 0.5)
    Input.SetVibration(3, 0 / 0, 1 / 0, -1)
    Input.SetVibration(nil, 1, 1, 1)
    Input.SetVibration(99, 1, 1, 1)
    print((pcall(Input.SetVibration, 0.5)), (pcall(Input.SetVibration, "hard")))
end
