Probe = {}

function Probe:OnStart()
    print(Camera.GetZoom(), self.actor:AddComponent("Zebra").enabled)
end
