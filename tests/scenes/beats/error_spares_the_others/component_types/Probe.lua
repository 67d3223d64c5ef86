Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:Beat(beat)
    if self.actor:GetName() == "b" and beat == 1 then error("off beat") end
    print(self.actor:GetName(), beat)
end
