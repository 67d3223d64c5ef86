Spawner = { count = 100000 }

function Spawner:OnStart()
    for i = 1, self.count do
        Actor.Instantiate("Prop"):GetComponent("Prop").number = i
    end
end
