Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame < 3 then Image.Draw("dot", 0, 0) end
    if frame == 1 then
        function self.OnEnteredCameraArea() print("entered") end
        function self.OnExitedCameraArea() print("exited", Application.GetFrame()) end
    end
end
