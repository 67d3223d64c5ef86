---Turns a prismatic Joint's motor round whenever a limit, or anything else, holds it up.
---@class Lift : Component
Lift = { patience = 30, stalled = 0 }

function Lift:OnUpdate()
    local speed = self.actor:GetComponent("Rigidbody"):GetVelocity():Length()
    self.stalled = speed < 0.2 and self.stalled + 1 or 0
    if self.stalled < self.patience then return end

    local rail = self.actor:GetComponent("Joint")
    rail.motor_speed = -rail.motor_speed
    self.stalled = 0
end
