Spawner = { columns = 50, rows = 40 }

function Spawner:OnStart()
    for row = 0, self.rows - 1 do
        for column = 0, self.columns - 1 do
            local body = Actor.Instantiate("Box"):GetComponent("Rigidbody")
            body.x = -14.4 + column * 0.58 + row % 2 * 0.25
            body.y = -1 - row * 0.6
        end
    end
end
