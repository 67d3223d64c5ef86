Spawner = { per_frame = 1000 }

function Spawner:OnUpdate()
    for i = 1, self.per_frame do
        Actor.Instantiate("Bullet"):GetComponent("Position").x = i
    end
end
