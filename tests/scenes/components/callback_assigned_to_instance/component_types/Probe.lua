Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    local idle = self.actor:GetComponentByKey("2")
    if frame == 1 then
        idle.OnLateUpdate = function(it) print("first", it.key) end
    elseif frame == 2 then
        idle.OnLateUpdate = function(it) print("second", it.key) end
    elseif frame == 3 then
        idle.OnLateUpdate = nil
    elseif frame == 4 then
        idle.OnDestroy = function(it) print("destroyed", it.key) end
        self.actor:RemoveComponent(idle)
    end
end
