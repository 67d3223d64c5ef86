Probe = {}

function Probe:OnUpdate()
    if Application.GetFrame() == 10 then Camera.SetPosition(7, 0) end
end

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end
