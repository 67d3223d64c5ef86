Marker = {}

function Marker:OnUpdate()
    Image.Draw("dot", self.x, self.y)
end

function Marker:OnEnteredCameraArea()
    print(Application.GetFrame() .. " " .. self.actor:GetName() .. " enters")
end

function Marker:OnExitedCameraArea()
    print(Application.GetFrame() .. " " .. self.actor:GetName() .. " exits")
end
