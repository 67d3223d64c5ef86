Mover = { x = 0, vx = 0, limit = 640 }

function Mover:OnUpdate()
    local x = self.x + self.vx
    if x < 0 or x > self.limit then self.vx = -self.vx end
    self.x = x
end
