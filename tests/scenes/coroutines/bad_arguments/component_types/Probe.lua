Probe = {}

function Probe:OnStart()
    local function why(...) print((select(2, pcall(...)):match("%((.*)%)$"))) end
    why(self.actor.StartCoroutine, self.actor, "name")
    self.actor:StartCoroutine(function()
        why(Wait.Frames, 0 / 0)
        why(Wait.Seconds, 0 / 0)
        why(Wait.Seconds)
        why(Wait.Until, true)
    end)
    why(Timer.After, 0 / 0, print)
    why(Timer.Every, print, 1)
    why(Timer.After, 1)
end
