Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    Audio.SetTempo("wave", 120)
    Audio.Play(0, "wave", true)
    Audio.RegisterBeat(0, function(_, beat)
        log("beat " .. beat)
        Time.Pause()
    end)
    Time.SetScale(3)
end
