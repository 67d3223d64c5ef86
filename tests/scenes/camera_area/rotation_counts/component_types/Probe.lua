Probe = {}

-- A bar of 2 by 0.1 units. The last pose lies across the view's corner at 1, 1 without reaching it.
local POSES = { [0] = { 0, 1.5, 0 }, { 0, 1.5, 90 }, { 1.5, 1.5, 45 }, { 1.5, 1.5, -45 } }

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local x, y, angle = table.unpack(POSES[frame])
    Image.DrawEx("dot", x, y, angle, 200, 10, 0.5, 0.5, 255, 255, 255, 255, 0)
end
