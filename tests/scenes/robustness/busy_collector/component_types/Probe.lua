Probe = {}

function Probe:OnStart()
    collectgarbage("incremental", 1, 1000)
end

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    for _ = 1, 10 do Actor.Instantiate("Unit") end
    collectgarbage()
    local tally = { n = 0 }
    Event.Publish("count", tally)
    if frame == 19 then print(tally.n, #Actor.FindAll("unit")) end
end
