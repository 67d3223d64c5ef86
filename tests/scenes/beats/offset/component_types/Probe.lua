Probe = {}

function Probe:OnStart()
    for channel, clip in ipairs({ "late", "early" }) do
        Audio.Play(channel, clip, false)
        Audio.RegisterBeat(channel, function(_, beat)
            print(Application.GetFrame(), clip, beat)
        end)
    end
end
