Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    pcall(error, "caught")
    if frame == 1 then error("fatal") end
end
