Probe = {}

function Probe:OnUpdate()
    local x, y = Input.GetControllerAxis("leftx"), Input.GetControllerAxis("lefty")
    print(string.format("%.2f %.2f %.2f", x, y, Input.GetControllerAxis("lt")))
    if Application.GetFrame() == 2 then
        Input.SetDeadZone(0, 0.5)
        print(Input.GetDeadZone())
        print((pcall(Input.SetDeadZone, 1)), (pcall(Input.SetDeadZone, 0.1, 0 / 0)))
    end
end
