Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local routine
    routine = self.actor:StartCoroutine(function()
        Wait.Frames(1)
        routine:Detach()
        Actor.Destroy(self.actor)
        Wait.Frames(2)
        log("alive")
    end)
end
