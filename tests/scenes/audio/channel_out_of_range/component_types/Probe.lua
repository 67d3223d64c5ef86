Probe = {}

function Probe:OnStart()
    for _, channel in ipairs({ -2, -1, 49, 50 }) do
        print(channel, (pcall(Audio.Play, channel, "beep", false)), (pcall(Audio.Halt, channel)),
            (pcall(Audio.SetVolume, channel, 64)))
    end
end
