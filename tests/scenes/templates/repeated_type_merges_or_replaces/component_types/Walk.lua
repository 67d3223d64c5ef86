Walk = {}

function Walk:OnStart()
    print("Walk", self.speed, self.height)
end
