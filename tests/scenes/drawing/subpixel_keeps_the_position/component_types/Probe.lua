Probe = {}

function Probe:OnStart()
    Image.DrawEx("red", 0, 0, 0, 1, 1, 0, 0.5, 255, 255, 255, 255, 0) -- Corner 1.5, 0.
end
