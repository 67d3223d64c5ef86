Probe = {}

local POSES = { [0] = { 90, 1 }, { 180, 1 }, { -90, 1 }, { 450, -1 } }

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local angle, sx = table.unpack(POSES[frame])
    Image.DrawEx("flag", 0, 0, angle, sx, 1, 0, 0, 255, 255, 255, 255, 0)
end
