Probe = {}

local LABELS = {
    [0] = { "wide enough to reach in", -50, 0 }, { "i", -50, 0 },
    { "a\nb\nc\nd", 0, -50 }, { "a", 0, -50 }, { "a", 640, 0 },
}

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Text.Draw(table.unpack(LABELS[frame]))
end
