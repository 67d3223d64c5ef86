Probe = {}

local PLACES = {
    [0] = { 640, 0 }, { 641, 0 }, { -32, 0 }, { -33, 0 },
    { 0, 360 }, { 0, 361 }, { 0, -32 }, { 0, -33 },
}

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    Camera.SetPosition(100, 100)
    Camera.SetZoom(3)
    Image.DrawUI("box", table.unpack(PLACES[frame]))
end
