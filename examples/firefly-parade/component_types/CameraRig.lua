local numbers = require("lib.numbers")

---Scrolls the camera to the right, and jolts it on a "shake" event.
---@class CameraRig : Component
---@field speed number Units a frame.
CameraRig = { x = 0, speed = 0.02, shake = 0 }

function CameraRig:OnStart()
    Event.Subscribe("shake", self, self.OnShake)
end

---@param strength number From 0 to 1.
function CameraRig:OnShake(strength)
    self.shake = math.max(self.shake, strength)
end

function CameraRig:OnUpdate()
    self.x = self.x + self.speed
    self.shake = math.max(0, self.shake * 0.9 - 0.005)
    local reach = 0.16 * self.shake
    Camera.SetPosition(self.x + numbers.between(-reach, reach), numbers.between(-reach, reach))
    Camera.SetZoom(1 + 0.03 * self.shake)
end
