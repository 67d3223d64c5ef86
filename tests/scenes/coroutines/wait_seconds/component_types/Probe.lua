Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    for _, seconds in ipairs({ 0, -1, 0.02, 0.1, 0.1 + 0.2, 1, 1e308, math.huge }) do
        self.actor:StartCoroutine(function()
            Wait.Seconds(seconds)
            log(seconds)
        end)
    end
end
