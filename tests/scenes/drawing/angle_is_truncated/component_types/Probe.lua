Probe = {}

function Probe:OnStart()
    Image.DrawEx("red", -3, -0.055, 0.9, 400, 4, 0, 0, 255, 255, 255, 255, 0)
end
