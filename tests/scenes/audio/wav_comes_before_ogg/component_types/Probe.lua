Probe = {}

function Probe:OnStart()
    print(Audio.Play(0, "beep", false))
end
