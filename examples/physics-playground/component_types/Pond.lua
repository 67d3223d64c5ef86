---Buoys up and slows whatever is inside its trigger.
---@class Pond : Component
---@field swimmers Rigidbody[]
Pond = { surface = 0, buoyancy = 2.2, drag = 3 }

function Pond:OnStart()
    self.swimmers = {}
end

---@param collision Collision
function Pond:OnTriggerEnter(collision)
    local body = collision.other:GetComponent("Rigidbody")
    body.linear_damping = self.drag
    table.insert(self.swimmers, body)
end

---@param collision Collision
function Pond:OnTriggerExit(collision)
    for place, body in ipairs(self.swimmers) do
        if body.actor == collision.other then
            body.linear_damping = 0
            table.remove(self.swimmers, place)
            return
        end
    end
end

function Pond:OnUpdate()
    for _, body in ipairs(self.swimmers) do
        local sunk = math.min(math.max((body:GetPosition().y - self.surface) * 2 + 0.5, 0), 1)
        local weight = Physics.GetGravity() * (body:GetMass() * body:GetGravityScale())
        body:AddForce(weight * (-self.buoyancy * sunk))
    end
end
