Probe = {}

function Probe:OnStart()
    Image.DrawEx("quad", 0, 0, 0, 3, 1.25, 0, 0, 255, 255, 255, 255, 0)
    Image.DrawEx("quad", 0, 0, 0, 2, 2, 1, 1, 255, 255, 255, 255, 0)
    Image.DrawEx("quad", 0, 0, 0, 0, 2, 1, 0, 255, 255, 255, 255, 0)
end
