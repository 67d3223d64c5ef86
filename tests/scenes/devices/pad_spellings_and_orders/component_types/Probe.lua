Probe = {}

function Probe:OnUpdate()
    for _, get in ipairs({ "GetControllerButton", "GetControllerButtonDown", "GetButton" }) do
        for _, name in ipairs({ "dpad_left", "DPadLeft", "dpleft", "D-Pad Left" }) do
            assert(Input[get](1, name) and Input[get](name, 1) and Input[get]("1", name), name)
            assert(not Input[get](name) and not Input[get](0, name), name)
        end
        assert(Input[get]("A") and Input[get](nil, "a") and Input[get]("cross", nil))
        assert(not Input[get]("nothing") and not Input[get]() and not Input[get](0, {}))
        assert(not Input[get](-1, "a") and not Input[get]("a", 8) and not Input[get]("a", 1e99))
    end
    print(Input.GetButtonDown("A"), Input.GetButtonUp("A"), Input.GetButtonUp(1, "LB"))
    for _, get in ipairs({ Input.GetControllerAxis, Input.GetAxis }) do
        print(get("leftx"), get(0, "LeftX"), get("TriggerRight", 1), get(1, "righttrigger"))
        print(get("lefty"), get("leftx", 1), get("leftx", 99), get("nothing"))
    end
    for _, connected in ipairs({ Input.IsControllerConnected, Input.ControllerConnected }) do
        print(connected(), connected(1), connected(2), connected(3), connected(-1))
    end
end
