Probe = {}

-- Added last to first, to show that the phase decides the order.
for phase in ([[
    frame_end physics subscriptions removals camera_area camera late_update beats timers update
    input_callbacks start scene_change assets network input frame_start
]]):gmatch("%S+") do
    Application.AddTask(phase, function() print(phase) end)
end

function Probe:OnStart() print("OnStart") end
function Probe:OnUpdate() print("OnUpdate") end
function Probe:OnLateUpdate() print("OnLateUpdate") Actor.Destroy(self.actor) end
function Probe:OnDestroy() print("OnDestroy") end
