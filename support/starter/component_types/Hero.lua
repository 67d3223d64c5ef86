---Walks and jumps. A scene or template can give it other speeds, in units a second.
---@class Hero : Component
Hero = { speed = 3.2, jump_speed = 7.4 }

function Hero:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
end

---@return boolean
function Hero:IsOnGround()
    local centre, reach = self.body:GetPosition(), self.body.radius + 0.05
    local hit = Physics.Raycast(centre, Vector2(0, 1), reach, { layers = "ground" })
    return hit ~= nil and self.body:GetVelocity().y > -0.5
end

function Hero:OnUpdate()
    local walk = Input.GetAxis("walk")
    local velocity = self.body:GetVelocity()
    velocity.x = walk * self.speed
    if walk ~= 0 then self.sprite.flip_x = walk < 0 end

    if Input.GetActionDown("jump") and self:IsOnGround() then
        velocity.y = -self.jump_speed
        Tween.From(self.sprite, 0.5, { scale_x = 0.7, scale_y = 1.35 }, { ease = "out_back" })
    end
    self.body:SetVelocity(velocity)
end
