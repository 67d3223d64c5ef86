Probe = {}

local function show()
    print(Audio.GetVolume(5), Audio.GetPan(5), Audio.GetPitch(5), Audio.GetMasterVolume())
end

function Probe:OnStart()
    show()
    for _, value in ipairs({ math.huge, -math.huge, 0.5 }) do
        Audio.SetVolume(-1, value)
        Audio.SetPan(-1, value)
        Audio.SetPitch(-1, value)
        Audio.SetMasterVolume(value)
        Audio.Play(5, "beep", false)
        Audio.Halt(5)
        show()
    end
end
