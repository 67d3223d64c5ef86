Probe = {}

local STEPS = {
    function() Camera.Shake(1, 10) end,
    Time.Pause,
    Time.Resume,
    function() end,
    function() Camera.Shake(0, 0) end,
}

function Probe:OnStart()
    Time.SetExempt(self.actor, true)
    Application.AddTask("frame_end", function() print(Camera.WorldToScreen(0, 0) ~= 320) end)
end

function Probe:OnUpdate()
    STEPS[Application.GetFrame() + 1]()
end
