Probe = {}

-- The box spans x = 2 to 3, and at zoom 1 the view reaches 2 units from the camera.
local CAMERAS = { [0] = { 0, 1 }, { -0.25, 1 }, { -0.25, 0.5 }, { 0.75, 2 }, { 1, 2 }, { 4.25, 2 } }

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end

function Probe:OnUpdate()
    Image.Draw("box", 2.5, 0)
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    local x, zoom = table.unpack(CAMERAS[frame])
    Camera.SetPosition(x, 0)
    Camera.SetZoom(zoom)
end
