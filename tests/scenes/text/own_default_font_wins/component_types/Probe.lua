Probe = {}

function Probe:OnStart()
    print((pcall(Text.Draw, "hi", 0, 0, "default", 16, 0, 0, 0, 255)))
end
