Probe = {}

function Probe:OnStart()
    Image.DrawUI("red", 0, 0)
    Image.DrawUI("strip", -4997, 0)
    Image.DrawUI("red", 1, 0)
end
