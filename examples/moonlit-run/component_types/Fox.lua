---@class Fox
---@field actor table
Fox = { speed = 7, jump_speed = 12.5, gravity = 30, ground = 3.5, fall = 0 }

function Fox:OnStart()
    self.transform = self.actor:GetComponent("Transform")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.animator = self.actor:GetComponent("Animator")
end

---A yo-yo that interrupts another still returns to the fox's own shape.
---@param width number
function Fox:Squash(width)
    Tween.To(self.sprite, 0.09, { scale_x = width, scale_y = 2 - width },
             { ease = "out_quad", yoyo = true })
end

---@return boolean grounded
function Fox:Fly()
    local transform = self.transform
    if transform.y >= self.ground then
        if not Input.GetKeyDown("space") then return true end
        self.fall = -self.jump_speed
        self:Squash(0.8)
    end
    self.fall = self.fall + self.gravity * Time.Delta()
    transform.y = math.min(transform.y + self.fall * Time.Delta(), self.ground)
    if transform.y >= self.ground then self:Squash(1.25) end
    return false
end

function Fox:OnUpdate()
    local right = Input.GetKey("right") or Input.GetKey("d")
    local left = Input.GetKey("left") or Input.GetKey("a")
    local way = (right and 1 or 0) - (left and 1 or 0)
    local x = self.transform.x + way * self.speed * Time.Delta()
    self.transform.x = math.max(-9, math.min(x, 89))
    if way ~= 0 then self.sprite.flip_x = way < 0 end

    if not self:Fly() then
        self.animator:Play(self.fall < 0 and "leap" or "fall")
    elseif way ~= 0 then
        self.animator:Play("run")
    elseif self.animator.clip == "run" or self.animator.clip == "fall" then
        self.animator:Play("wag")
    end
end

---@param clip string
function Fox:OnAnimationEnd(clip)
    if clip == "wag" then self.animator:Play("idle") end
end
