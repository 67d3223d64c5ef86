Probe = {}

function Probe:OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, self.Beat)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if self.actor:GetName() == "b" and (frame == 40 or frame == 70) then
        Audio.UnregisterBeat(0, self.Beat)
        Audio.UnregisterBeat(1, self.Beat)
        Audio.UnregisterBeat(0, print)
    end
end

function Probe:Beat(beat)
    print(self.actor:GetName(), beat)
end
