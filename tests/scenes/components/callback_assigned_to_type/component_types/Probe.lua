Probe = {}

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        Idle.OnUpdate = function(it) print("first", it.actor:GetName()) end
    elseif frame == 1 then
        Idle.OnUpdate = function(it) print("second", it.actor:GetName()) end
    elseif frame == 2 then
        Idle.OnUpdate = nil
    elseif frame == 3 then
        Idle.OnUpdate = function(it) print("third", it.actor:GetName()) end
    end
end
