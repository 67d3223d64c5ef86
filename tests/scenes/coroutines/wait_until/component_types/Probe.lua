Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function()
        log(Wait.Until(function() return "at once" end))
        log(Wait.Until(function()
            log("asked")
            return Application.GetFrame() == 2 and "at last"
        end))
    end)
end
