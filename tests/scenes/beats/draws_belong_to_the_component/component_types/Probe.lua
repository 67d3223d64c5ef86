Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, function(_, beat) Text.Draw(beat, 0, 0) end)
end
