Probe = {}

function Probe:OnStart()
    for _, channel in ipairs({ 2.0, "2", 2.9, "2.5", -0.5 }) do
        print(Audio.Play(channel, "beep", false))
    end
    print(Input.GetMouseButton(2.5), Input.GetMouseButton(1.9))
end
