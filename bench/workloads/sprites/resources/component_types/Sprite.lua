Sprite = { image = "gem1", x = 0, y = 0, vx = 0, angle = 0 }

function Sprite:OnUpdate()
    local x, angle = self.x + self.vx, self.angle + 2
    if x < -3.2 or x > 3.2 then self.vx = -self.vx end
    self.x, self.angle = x, angle
    Image.DrawEx(self.image, x, self.y, angle, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 0)
end
