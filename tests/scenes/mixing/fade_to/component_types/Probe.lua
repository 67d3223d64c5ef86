Probe = {}

function Probe:OnStart()
    Audio.FadeTo(-1, 8, 1)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 20 then Audio.SetVolume(1, 50) end
    if frame % 15 == 0 then print(Audio.GetVolume(0), Audio.GetVolume(1)) end
end
