local DOWN = Vector2(0, 1)
local SOLID_GROUND = { triggers = false, layers = { "default", "ground", "bridge" } }

---A platform character: runs, jumps, and drops through one-way ledges.
---@class Hero : Component
---@field body Rigidbody
Hero = { run_speed = 4, jump_speed = 7.6, grip = 0.2 }

function Hero:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
end

---A ray from the centre does not hit the hero's own collider.
---@return boolean
function Hero:IsStanding()
    local reach = self.body.radius + 0.1
    return Physics.Raycast(self.body:GetPosition(), DOWN, reach, SOLID_GROUND) ~= nil
end

function Hero:OnUpdate()
    local direction = (Input.GetKey("right") and 1 or 0) - (Input.GetKey("left") and 1 or 0)
    if direction ~= 0 then self.actor:GetComponent("Sprite").facing = direction end

    local velocity = self.body:GetVelocity()
    local change = Vector2((direction * self.run_speed - velocity.x) * self.grip, 0)
    if Input.GetKeyDown("up") and self:IsStanding() then
        change.y = -self.jump_speed - velocity.y
    end
    self.body:AddImpulse(change * self.body:GetMass())
    if Input.GetKeyDown("down") then self.body:DropThrough() end
end
