Probe = {}

-- A beat lasts `frames / beats` frames.
local CASES = {
    { clip = "tenth", pitch = 1, frames = 6, beats = 1 },
    { clip = "odd", pitch = 1, frames = 3600, beats = 140 },
    { clip = "tenth", pitch = 1 / 3, frames = 18, beats = 1 },
    { clip = "odd", pitch = 1.1, frames = 3600, beats = 154 },
}

function Probe.OnStart()
    for channel, case in ipairs(CASES) do
        case.calls = 0
        Audio.SetPitch(channel, case.pitch)
        Audio.Play(channel, case.clip, true)
        Audio.RegisterBeat(channel, function(_, beat)
            case.calls = case.calls + 1
            assert(beat == case.calls)
            assert(Application.GetFrame() == -(-beat * case.frames // case.beats))
        end)
    end
end

function Probe.OnLateUpdate()
    if Application.GetFrame() < 36000 then return end
    for _, case in ipairs(CASES) do print(case.calls) end
end
