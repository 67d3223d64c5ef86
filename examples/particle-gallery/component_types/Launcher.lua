---Sends a rocket to each click, and one somewhere in the sky when nobody has clicked for a while.
---@class Launcher : Component
Launcher = { idle_frames = 75, frames_left = 30, launched = 0 }

local COLORS = {
    { 255, 70, 120 }, { 70, 220, 255 }, { 255, 180, 50 }, { 120, 255, 130 }, { 190, 110, 255 },
}

---@param x number
---@param y number
function Launcher:Launch(x, y)
    local rocket = Actor.Instantiate("Rocket"):GetComponent("Rocket")
    rocket.target = Vector2(x, y)
    rocket.color = COLORS[self.launched % #COLORS + 1]
    self.launched = self.launched + 1
end

function Launcher:OnUpdate()
    self.frames_left = self.frames_left - 1
    if Input.GetMouseButtonDown(1) then
        local mouse = Input.GetMousePosition()
        self:Launch((mouse.x - 480) / 100, (mouse.y - 270) / 100)
        self.frames_left = 3 * self.idle_frames
    elseif self.frames_left <= 0 then
        self:Launch(math.random() * 7 - 3.5, -1 - math.random() * 0.7)
        self.frames_left = self.idle_frames
    end
end
