---Its `speed` is set on its object in the map.
---@class Mole
---@field actor table
Mole = { speed = 4, jump_speed = 15, facing = 1 }

function Mole:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.animator = self.actor:GetComponent("Animator")
    self.map = Actor.Find("map"):GetComponent("Tilemap")
    self.rubble = self.map:FindTileID("Rubble")
end

---@return table? hit
function Mole:FindGround()
    for _, side in ipairs({ 0, -0.3, 0.3 }) do
        local from = self.body:GetPosition() + Vector2(side, 0)
        local hit = Physics.Raycast(from, Vector2(0, 1), 0.6, { layers = "ground" })
        if hit then return hit end
    end
end

---Clears the rubble ahead, or else underfoot.
function Mole:Dig()
    local column, row = self.map:WorldToCell(self.body:GetPosition())
    for _, cell in ipairs({ { column + self.facing, row }, { column, row + 1 } }) do
        if self.map:GetTile("ground", cell[1], cell[2]) == self.rubble then
            self.map:SetTile("ground", cell[1], cell[2], 0)
            Camera.Shake(0.08, 0.15)
            return
        end
    end
end

function Mole:OnUpdate()
    local way = Input.GetAxis("across")
    local velocity = Vector2(way * self.speed, self.body:GetVelocity().y)
    local ground = self:FindGround()
    local is_standing = ground and velocity.y > -self.speed * 1.1
    if is_standing and Input.GetActionDown("jump") then
        velocity.y = -self.jump_speed
    elseif ground and is_standing and ground.normal.x ~= 0 then
        velocity.y = -velocity.x * ground.normal.x / ground.normal.y -- Along the slope.
    end
    self.body:SetVelocity(velocity)

    if Input.GetActionDown("down") then self.body:DropThrough() end
    if Input.GetActionDown("dig") then self:Dig() end
    if way ~= 0 then self.facing = way < 0 and -1 or 1 end
    self.sprite.flip_x = self.facing < 0
    self.animator:Play(way ~= 0 and "run" or "stand")
end
