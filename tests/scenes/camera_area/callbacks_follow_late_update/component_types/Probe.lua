Probe = {}

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    print("late")
    if frame == 1 then Actor.Destroy(self.actor) end
end

function Probe:OnDestroy()
    print("destroyed")
end
