---Drives the buggy to and fro between `left` and `right`, with the motors of its wheel Joints.
---@class Driver : Component
Driver = { left = 0, right = 0, direction = 1, wheel_speed = 300 }

function Driver:OnUpdate()
    local x = self.actor:GetComponent("Rigidbody"):GetPosition().x
    if x > self.right then self.direction = -1 end
    if x < self.left then self.direction = 1 end
    for _, wheel in ipairs(Actor.FindAll("wheel")) do
        wheel:GetComponent("Joint").motor_speed = self.direction * self.wheel_speed
    end
end
