Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    self.routine = self.actor:StartCoroutine(function(...)
        print(select("#", ...), ...)
        coroutine.yield("ignored")
        log("resumed")
    end, "a", nil, 3)
    log("started")
end

function Probe:OnUpdate() log("update") end
function Probe:OnLateUpdate() log("late, running " .. tostring(self.routine:IsRunning())) end
