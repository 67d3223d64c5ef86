Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function()
        self.enabled = false
        Wait.Frames(1)
        self.actor:RemoveComponent(self)
        Wait.Frames(2)
        log("still here")
    end)
end
