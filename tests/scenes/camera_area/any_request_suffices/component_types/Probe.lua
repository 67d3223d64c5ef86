Probe = {}

function Probe:OnEnteredCameraArea()
    print(Application.GetFrame(), "entered")
end

function Probe:OnExitedCameraArea()
    print(Application.GetFrame(), "exited")
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 or frame == 3 or frame == 4 then return end
    Image.Draw("dot", 100, 0)
    Image.Draw("dot", 0, 0)
    Image.Draw("dot", -100, 0)
end
