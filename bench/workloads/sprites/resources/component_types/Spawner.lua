Spawner = { count = 20000 }

function Spawner:OnStart()
    for i = 1, self.count do
        local sprite = Actor.Instantiate("Sprite"):GetComponent("Sprite")
        sprite.image = "gem" .. (i % 8 + 1)
        sprite.x, sprite.y = (i * 37 % 641 - 320) / 100, (i * 91 % 359 - 180) / 100
        sprite.vx, sprite.angle = (i % 7 - 3.5) / 100, i % 360
    end
end
