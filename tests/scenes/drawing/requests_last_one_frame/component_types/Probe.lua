Probe = {}

function Probe:OnStart()
    Image.DrawUI("red", 0, 0)
end
