---Carries emitters around a circle, evenly spaced, and turns an image with them.
---@class Orbit : Component
---@field keys string[] The systems to carry.
---@field image? string
Orbit = { x = 0, y = 0, radius = 1, degrees_per_frame = 1 }

function Orbit:OnUpdate()
    local degrees = Application.GetFrame() * self.degrees_per_frame % 360
    for i, key in ipairs(self.keys) do
        local angle = math.rad(degrees + 360 * i / #self.keys)
        local system = self.actor:GetComponentByKey(key)
        system.x = self.x + math.cos(angle) * self.radius
        system.y = self.y + math.sin(angle) * self.radius
    end
    if self.image then
        Image.DrawEx(self.image, self.x, self.y, degrees, 1, 1, 0.5, 0.5, 255, 255, 255, 255, 1)
    end
end
