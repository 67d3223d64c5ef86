Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.actor:StartCoroutine(function()
        for n in coroutine.wrap(function() coroutine.yield(1) coroutine.yield(2) end) do
            log(n)
            coroutine.yield()
        end
    end)
end
