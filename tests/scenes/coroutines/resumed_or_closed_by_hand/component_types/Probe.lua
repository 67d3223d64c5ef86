Probe = {}

local function log(text)
    print(Application.GetFrame() .. ": " .. text)
end

function Probe:OnStart()
    local function start(body)
        local thread
        local routine = self.actor:StartCoroutine(function()
            thread = coroutine.running()
            body()
        end)
        return thread, routine
    end
    local thread, routine = start(function() Wait.Frames(1) log("closed one ran") end)
    print(coroutine.close(thread), routine:IsRunning())
    thread, routine = start(function() Wait.Frames(1) log("finished by hand") end)
    print(coroutine.resume(thread), routine:IsRunning())
    thread, routine = start(function() Wait.Event("bell") Event.Publish("bell") Wait.Frames(1) end)
    print(coroutine.resume(thread), routine:IsRunning())
    thread, routine = start(function() Wait.Frames(2) coroutine.yield() log("handed back") end)
    print(coroutine.resume(thread), routine:IsRunning())
    start(function() print((pcall(coroutine.close, coroutine.running()))) end)
end
