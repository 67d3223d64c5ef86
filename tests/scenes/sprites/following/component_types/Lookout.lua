Lookout = {}

function Lookout:OnEnteredCameraArea()
    print("entered in frame " .. Application.GetFrame())
end

function Lookout:OnExitedCameraArea()
    print("exited in frame " .. Application.GetFrame())
end
