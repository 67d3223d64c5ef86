Probe = {}

function Probe:OnStart()
    print(Audio.GetGroup(0), Audio.GetGroupVolume("music"))
    Audio.SetGroup(0, "music")
    Audio.SetGroupVolume("music", 64.9)
    Audio.SetGroupVolume("voice", 500)
    Audio.SetGroupVolume("ambience", -1)
    for _, group in ipairs({ "effects", "music", "voice", "ambience" }) do
        print(Audio.GetGroupVolume(group))
    end
    print(Audio.Play(-1, "hum"), Audio.Play(0, "hum"), Audio.GetGroup(0), Audio.GetVolume(0))
    Audio.SetGroup(-1, "voice")
    print(Audio.Play(-1, "hum"))
    print(select(2, pcall(Audio.SetGroupVolume, "sfx", 1)):match("%(.*"))
end
