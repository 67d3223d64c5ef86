local view = require("lib.view")

local TOYS = { "Crate", "Ball", "Gem" }
local LINE_COLOR = { 255, 255, 255 }
local BLAST_FRAMES = 15

---The mouse: drags bodies, drops toys and sets off blasts.
---@class Hand : Component
---@field held Rigidbody?
---@field grip Vector2 Where the held body was grabbed, along its own right and up directions.
---@field blast_centre Vector2
Hand = { dropped = 0, pull = 90, damping = 12, blast_radius = 2.5, blast_speed = 9, blast_left = 0 }

---@param actors Actor[]
---@return Rigidbody[]
local function dynamic_bodies(actors)
    local bodies = {}
    for _, actor in ipairs(actors) do
        local body = actor:GetComponent("Rigidbody")
        if body:GetBodyType() == "dynamic" then table.insert(bodies, body) end
    end
    return bodies
end

---@param mouse Vector2
function Hand:Grab(mouse)
    local body = dynamic_bodies(Physics.OverlapPoint(mouse, { triggers = false }))[1]
    self.held = body
    if not body then return end
    local arm = mouse - body:GetPosition()
    self.grip = Vector2(Vector2.Dot(arm, body:GetRightDirection()),
        Vector2.Dot(arm, body:GetUpDirection()))
end

---@param body Rigidbody
---@param mouse Vector2
function Hand:Drag(body, mouse)
    local point = body:GetPosition() + body:GetRightDirection() * self.grip.x
        + body:GetUpDirection() * self.grip.y
    body:AddForce((mouse - point) * (self.pull * body:GetMass()), point)
    body:AddForce(body:GetVelocity() * (-self.damping * body:GetMass()))
    body:SetAngularVelocity(body:GetAngularVelocity() * 0.9)
    view.line(point, mouse, LINE_COLOR)
end

---@param mouse Vector2
function Hand:Drop(mouse)
    local toy = Actor.Instantiate(TOYS[self.dropped % #TOYS + 1])
    toy:GetComponent("Rigidbody"):SetPosition(mouse)
    self.dropped = self.dropped + 1
end

---@param centre Vector2
function Hand:Blast(centre)
    for _, body in ipairs(dynamic_bodies(Physics.OverlapCircle(centre, self.blast_radius))) do
        local away = body:GetPosition() - centre
        local strength = math.max(1 - away:Normalize() / self.blast_radius, 0.2)
        body:AddImpulse(away * (self.blast_speed * strength * body:GetMass()))
    end
    self.blast_centre, self.blast_left = centre, BLAST_FRAMES
end

function Hand:DrawBlast()
    local left = self.blast_left / BLAST_FRAMES
    local scale = (1 - left * left) * self.blast_radius / 1.5 * view.ART_SCALE
    Image.DrawEx("ring", self.blast_centre.x, self.blast_centre.y, 0, scale, scale, 0.5, 0.5,
        255, 255, 255, 255 * left, 10)
    self.blast_left = self.blast_left - 1
end

function Hand:OnUpdate()
    local mouse = view.mouse()
    if Input.GetMouseButtonDown(1) then self:Grab(mouse) end
    if not Input.GetMouseButton(1) then self.held = nil end
    if self.held then self:Drag(self.held, mouse) end
    if Input.GetMouseButtonDown(3) then self:Drop(mouse) end
    if Input.GetKeyDown("space") then self:Blast(mouse) end
    if self.blast_left > 0 then self:DrawBlast() end
end
