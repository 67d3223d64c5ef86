-- luacheck: globals Camera
Camera = { own = true }

function Camera:OnUpdate()
    print("camera", self.own, Camera.own)
end
