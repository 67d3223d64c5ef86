Fly = {}

function Fly:OnStart()
    print("Fly", self.speed, self.height)
end
