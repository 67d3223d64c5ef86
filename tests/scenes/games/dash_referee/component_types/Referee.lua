Referee = {}

function Referee:OnLateUpdate()
    if not _G.race_started then return end
    for _, actor in ipairs(Actor.FindAll("runner")) do
        self:Judge(actor:GetComponent("Runner"))
    end
end

function Referee:Judge(runner)
    if runner.disqualified then return end
    local prefix = "frame " .. Application.GetFrame() .. ": lane " .. runner.lane
    if math.abs(runner.y - runner.lane) > 0.5 then
        runner.disqualified = true
        Debug.Log(prefix .. " is disqualified")
    elseif runner.x >= 100 then
        Debug.Log(prefix .. " wins")
        Application.Quit()
    end
end
