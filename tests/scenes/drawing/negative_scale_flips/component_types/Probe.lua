Probe = {}

local SCALES = { [0] = { -1, 1 }, { 1, -1 }, { -1, -1 } }

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local sx, sy = table.unpack(SCALES[frame])
    Image.DrawEx("quad", 0, 0, 0, sx, sy, 0, 0, 255, 255, 255, 255, 0)
end
