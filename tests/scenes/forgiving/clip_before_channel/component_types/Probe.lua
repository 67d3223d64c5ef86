Probe = {}

function Probe:OnStart()
    print(Audio.Play("intro", 5, false))
    print(Audio.Play("4", "9", false))
    print(Audio.Play(6, 9, false))
end
