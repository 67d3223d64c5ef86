Probe = {}

function Probe:OnStart()
    for _, clip in ipairs({ "zero", "both", "word", "typo" }) do
        local ok, result = pcall(Audio.Play, 0, clip, false)
        print(ok or result:match("audio/.*"))
    end
end
