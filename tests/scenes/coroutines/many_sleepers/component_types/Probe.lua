Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local routines, woken, last = {}, 0, 0
    for i = 1, 6000 do
        routines[i] = self.actor:StartCoroutine(function()
            local frames = i * 37 % 50 + 1
            Wait.Frames(frames)
            local place = frames * 10000 + i
            assert(Application.GetFrame() == frames and place > last)
            woken, last = woken + 1, place
        end)
    end
    for i = 3, 6000, 3 do routines[i]:Stop() end
    Timer.After(1, function() log(woken) end)
end
