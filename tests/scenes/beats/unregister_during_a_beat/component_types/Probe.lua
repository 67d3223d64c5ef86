Probe = {}

local function victim(_, beat) print("victim", beat) end

local function once(_, beat)
    print("once", beat)
    Audio.UnregisterBeat(0, Probe.once)
    Audio.UnregisterBeat(0, victim)
end
Probe.once = once

function Probe.OnStart()
    Audio.Play(0, "song", true)
    Audio.RegisterBeat(0, once)
    Audio.RegisterBeat(0, victim)
    Audio.RegisterBeat(0, function(_, beat) if beat == 2 then Audio.Halt(0) end end)
    Audio.RegisterBeat(0, function(_, beat) print("last", beat) end)
end
