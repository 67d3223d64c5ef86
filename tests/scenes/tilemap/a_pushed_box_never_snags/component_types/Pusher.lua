Pusher = { enters = 0, exits = 0, snags = 0 }

function Pusher:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
    self.body.collision_layer = "boxes"
    self.body.ignores = "boxes"
    self.start = self.body:GetPosition()
end

function Pusher:OnCollisionEnter() self.enters = self.enters + 1 end
function Pusher:OnCollisionExit() self.exits = self.exits + 1 end

function Pusher:OnUpdate()
    local frame, body = Application.GetFrame(), self.body
    local speed, at = body:GetVelocity(), body:GetPosition()
    local is_smooth = speed.x * self.way > 3.95 and math.abs(at.y - self.start.y) < 0.03
    if frame > 1 and not is_smooth then self.snags = self.snags + 1 end
    body:SetVelocity(Vector2(4 * self.way, speed.y))
    body:AddForce(Vector2(0, 10))
    if frame < 900 then return end
    -- The solid tiles and the one-way tiles are each a body.
    local once = self.actor:GetName():find("platforms") or self.enters == 1 and self.exits == 0
    print(self.actor:GetName(), math.floor(at.x + 0.5), self.snags, once and "ok")
end
