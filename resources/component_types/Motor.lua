local Effects = require("lib.effects")
local Sound = require("lib.sound")

-- The hero is a box on short legs. Only the box meets walls, so a near miss of a ledge is a step.
local SIZE, LEGS = Vector2(0.6, 0.85), 0.25
local SOLID, NOT_ONE_WAY = { layers = "default" }, { layers = "default", one_way = false }
local RIGHT, LEFT, DOWN, UP = Vector2(1, 0), Vector2(-1, 0), Vector2(0, 1), Vector2(0, -1)
local NUDGES = { 0.15, -0.15, 0.3, -0.3 }

---Turns input into the hero's motion. Lengths are tiles, and times are seconds.
---@class Motor : Component
---@field ground? Actor What the hero stands on.
Motor = {
    run_speed = 8.5, ground_grip = 75, air_grip = 55,
    jump_speed = 19.5, gravity = 55, fall_gravity = 68, release_gravity = 150, fall_speed = 22,
    dash_speed = 20, dash_time = 0.17, dash_rest = 0.4,
    coyote_time = 0.1, -- A jump still works this long after leaving a ledge,
    buffer_time = 0.12, -- and one pressed this long before landing is remembered.

    vx = 0, vy = 0, facing = 1, has_dash = true, is_jumping = false,
    since_ground = math.huge, since_press = math.huge, since_dash = math.huge,
}

function Motor:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
end

---@param value number
---@param goal number
---@param step number
---@return number
local function approach(value, goal, step)
    return math.max(value - step, math.min(value + step, goal))
end

---@return number
function Motor:GetFeet()
    return self.place.y + SIZE.y / 2 + LEGS
end

---@return boolean
function Motor:IsDashing()
    return self.since_dash < self.dash_time
end

---Throws the hero upward, with the dash ready.
---@param speed number
---@param is_jump boolean Whether letting go of the button cuts it short.
function Motor:Launch(speed, is_jump)
    self.vy, self.is_jumping, self.has_dash, self.ground = -speed, is_jump, true, nil
    self.since_ground, self.since_press, self.since_dash = math.huge, math.huge, math.huge
    Effects.Squash(self.sprite, 0.75)
end

function Motor:Dash()
    self.since_dash, self.has_dash = 0, false
    Effects.Squash(self.sprite, 1.3)
    Effects.Burst("Flare", self.place.x, self.place.y)
    Sound.Play("dash")
end

---@param dt number
function Motor:Steer(dt)
    local way = Input.GetAxis("across")
    if way ~= 0 and not self:IsDashing() then self.facing = way < 0 and -1 or 1 end
    if Input.GetActionDown("jump") then self.since_press = 0 end
    if self.since_press <= self.buffer_time and self.since_ground <= self.coyote_time then
        self:Launch(self.jump_speed, true)
        Sound.Play("jump")
    end
    if Input.GetActionDown("dash") and self.has_dash and self.since_dash > self.dash_rest then
        self:Dash()
    end

    if self:IsDashing() then
        self.vx, self.vy = self.facing * self.dash_speed, 0
        return
    end
    local grip = self.ground and self.ground_grip or self.air_grip
    self.vx = approach(self.vx, 0, math.max(0, math.abs(self.vx) - self.run_speed)) -- After a dash.
    self.vx = approach(self.vx, way * self.run_speed, grip * dt)
    local gravity = self.vy < 0 and self.gravity or self.fall_gravity
    if self.vy < 0 and self.is_jumping and not Input.GetAction("jump") then
        gravity = self.release_gravity
    end
    self.vy = math.min(self.vy + gravity * dt, self.fall_speed)
end

---@param dx number
---@return boolean blocked
function Motor:MoveAcross(dx)
    local place = self.place
    local at = place:GetWorldPosition()
    local hit = Physics.CastBox(at, SIZE, dx < 0 and LEFT or RIGHT, math.abs(dx), SOLID)
    place.x = hit and hit.point.x or place.x + dx
    return hit ~= nil
end

---A head that only clips a corner is nudged round it.
---@param distance number
function Motor:Rise(distance)
    local at = self.place:GetWorldPosition()
    local hit = Physics.CastBox(at, SIZE, UP, distance, SOLID)
    if not hit then
        self.place.y = self.place.y - distance
        return
    end
    for _, nudge in ipairs(NUDGES) do
        local is_clear = not Physics.CastBox(at + RIGHT * nudge, SIZE, UP, distance, SOLID)
        if is_clear and not self:MoveAcross(nudge) then return end
    end
    self.place.y, self.vy = hit.point.y, 0
end

---@param distance number
function Motor:Fall(distance)
    local options = Input.GetActionStrength("down") > 0.75 and NOT_ONE_WAY or SOLID
    local hit = Physics.CastBox(self.place:GetWorldPosition(), SIZE, DOWN, distance + LEGS, options)
    self.ground = hit and hit.actor
    self.place.y = hit and hit.point.y - LEGS or self.place.y + distance
    if not hit then return end
    if self.vy > 10 then
        Effects.Squash(self.sprite, 1.25)
        Effects.Burst("Dust", self.place.x, self:GetFeet())
        Sound.Play("land")
    end
    self.vy, self.since_ground, self.has_dash = 0, 0, true
end

function Motor:OnUpdate()
    local dt = Time.Delta()
    self.since_ground = self.since_ground + dt
    self.since_press = self.since_press + dt
    self.since_dash = self.since_dash + dt

    local mover = self.ground and self.ground:GetComponent("Mover")
    if mover then
        self.place.y = self.place.y + mover.step.y
        self:MoveAcross(mover.step.x)
    end
    self:Steer(dt)
    if self:MoveAcross(self.vx * dt) then self.vx = 0 end
    if self.vy < 0 then self:Rise(-self.vy * dt) else self:Fall(self.vy * dt) end
end
