Probe = {}

local VALUES = {
    [0] = {}, 42, setmetatable({}, { __tostring = error }), "%s%n\0" .. ("long"):rep(5000),
}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    print(frame)
    error(VALUES[frame])
end
