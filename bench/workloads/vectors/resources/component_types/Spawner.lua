Spawner = { count = 5000 }

function Spawner:OnStart()
    for i = 1, self.count do
        Actor.Instantiate("Orbiter"):GetComponent("Orbiter").number = i
    end
end
