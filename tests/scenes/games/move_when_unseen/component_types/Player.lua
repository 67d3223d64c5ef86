Player = { x = 0 }

function Player:OnUpdate()
    if Input.GetKeyDown("left") then self.x = self.x - 2 end
    Camera.SetPosition(self.x, 0)
end
