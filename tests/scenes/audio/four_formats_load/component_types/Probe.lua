Probe = {}

function Probe:OnStart()
    for channel, clip in ipairs({ "wave", "vorbis", "mpeg", "lossless" }) do
        print(Audio.Play(channel, clip, false), clip)
    end
end
