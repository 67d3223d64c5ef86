Probe = {}

local function fill()
    local used, count = {}, 0
    for _ = 1, 60 do used[Audio.Play(-1, "hum", true)] = true end
    for channel = 0, 49 do count = count + (used[channel] and 1 or 0) end
    return count, used[-1]
end

function Probe:OnStart()
    print(fill())
    Audio.Halt(17)
    print(Audio.Play(-1, "hum", true), Audio.Play(-1, "hum", true))
    Audio.Halt(-1)
    print(fill())
end
