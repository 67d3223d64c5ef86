Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local timer = Timer.After(0, log, "the timer is unharmed")
    local calls = {
        timer.Stop,
        timer.Detach,
        function() Timer.After(0, print) end,
        function() self.actor:StartCoroutine(print) end,
        function() Time.SetExempt(self.actor) end,
        function() Application.AddTask("update", print) end,
        function() Application.RemoveTask(print) end,
        function() Wait.Frames(1) end,
    }
    self.actor:StartCoroutine(function()
        local refused = 0
        setmetatable({}, { __gc = function()
            for _, call in ipairs(calls) do refused = refused + (pcall(call) and 0 or 1) end
        end })
        collectgarbage()
        log(refused .. " refused")
    end)
end
