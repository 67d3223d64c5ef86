Spawner = { count = 50000 }

function Spawner:OnStart()
    for i = 1, self.count do
        local mover = Actor.Instantiate("Mover"):GetComponent("Mover")
        mover.x, mover.vx = i % 640 + 0.5, i % 7 - 3.5
    end
end
