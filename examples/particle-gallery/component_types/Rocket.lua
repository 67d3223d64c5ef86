---Climbs to `target` and bursts there.
---
---Every system draws the same random numbers, so copies of one burst made a frame apart fly the
---same paths. Each is smaller than the last, which gives every star a tail.
---@class Rocket : Component
---@field target Vector2
---@field color integer[] Red, green and blue.
---@field exhaust ParticleSystem
Rocket = { climb_frames = 40, tail_frames = 18, age = 0 }

local LAUNCH_Y = 1.3

function Rocket:OnStart()
    self.exhaust = self.actor:GetComponent("ParticleSystem")
end

---Makes a one-shot effect at the target. It removes itself.
---@param template string
---@return ParticleSystem
function Rocket:Spawn(template)
    local system = Actor.Instantiate(template):GetComponent("ParticleSystem")
    system.x, system.y = self.target.x, self.target.y
    system.start_color_r, system.start_color_g, system.start_color_b = table.unpack(self.color)
    return system
end

function Rocket:Climb()
    local left = 1 - self.age / self.climb_frames
    self.exhaust.x = self.target.x * (1 - 0.2 * left)
    self.exhaust.y = self.target.y + (LAUNCH_Y - self.target.y) * left * left
end

---@param place integer In the tail: 0 for its head.
function Rocket:SpawnStars(place)
    local stars = self:Spawn("Stars")
    local size = 1 - 0.6 * place / self.tail_frames
    stars.start_scale_min = stars.start_scale_min * size
    stars.start_scale_max = stars.start_scale_max * size
    stars.start_color_a = 255 * size * size
    stars.duration_frames = stars.duration_frames - 2 * place
end

function Rocket:OnUpdate()
    local since_burst = self.age - self.climb_frames
    if since_burst < 0 then
        self:Climb()
    elseif since_burst < self.tail_frames then
        self:SpawnStars(since_burst)
    elseif self.exhaust:GetCount() == 0 then
        Actor.Destroy(self.actor)
    end
    if since_burst == 0 then
        self.exhaust:Stop()
        self:Spawn("Flash")
        self:Spawn("Glitter")
    end
    self.age = self.age + 1
end
