Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then Time.SetScale(2) end
    if frame == 1 then Time.SetScale(0.5) end
    if frame == 5 then Time.Pause() end
end
