Probe = {}

function Probe:OnStart()
    for _, scale in ipairs({ 0, 100, -1, 101, 0 / 0, math.huge, "fast" }) do
        print(pcall(Time.SetScale, scale), Time.GetScale())
    end
end
