Probe = {}

function Probe:OnUpdate()
    print(Camera.WorldToScreen(1, 0))
end
