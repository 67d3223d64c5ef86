Probe = {}

local function try(...)
    print((select(2, pcall(...)):match("%((.*)%)")))
end

function Probe:OnStart()
    try(Audio.SetPitch, 0, 0 / 0)
    try(Audio.SetPan, 50, 0)
    try(Audio.FadeOut, 0)
    try(Audio.GetPosition, -1)
    try(Audio.RegisterBeat, -1, print)
    try(Audio.RegisterBeat, 0, "Beat")
    try(Audio.SetTempo, "beep", 0)
    try(Audio.SetTempo, "beep", 120, math.huge)
end
