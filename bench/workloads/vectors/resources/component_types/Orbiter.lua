-- Makes five vectors a frame, and keeps two of them until the next.
Orbiter = { number = 0 }

local CENTER = Vector2(0, 0)

function Orbiter:OnStart()
    self.position = Vector2(self.number % 100, self.number // 100)
    self.velocity = Vector2(1, 0)
end

function Orbiter:OnUpdate()
    self.velocity = self.velocity + (CENTER - self.position) * 0.01
    self.position = self.position + self.velocity * (1 / 60)
end
