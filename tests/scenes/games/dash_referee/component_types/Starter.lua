Starter = {}

function Starter:OnUpdate()
    _G.race_started = Application.GetFrame() >= 3
end
