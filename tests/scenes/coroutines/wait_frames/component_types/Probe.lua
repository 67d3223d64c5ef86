Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    for _, count in ipairs({ 3, 2.9, 1, 0, -5, -math.huge, 1e300, math.huge }) do
        self.actor:StartCoroutine(function()
            Wait.Frames(count)
            log(count)
        end)
    end
end
