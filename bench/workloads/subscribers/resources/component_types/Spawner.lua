Spawner = { count = 10000 }

function Spawner:OnStart()
    for i = 1, self.count do
        Actor.Instantiate("Listener"):GetComponent("Listener").number = i
    end
end
