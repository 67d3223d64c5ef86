Probe = {}

function Probe:OnStart()
    print(Audio.GetDuration("beep"), Audio.GetDuration("empty"))
    Audio.Play(0, "beep", true)
    Audio.Play(1, "beep", false)
    Audio.Play(2, "empty", true)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame % 15 ~= 0 then return end
    print(Audio.GetPosition(0), Audio.GetPosition(1), Audio.GetPosition(2))
end
