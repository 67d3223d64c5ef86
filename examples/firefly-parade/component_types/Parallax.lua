---One layer of the landscape, repeated for ever.
---@class Parallax : Component
---@field speed number 0 stays with the camera, like the sky; 1 moves with the actors.
---@field top number The y of the image's upper edge.
Parallax = { image = "", width = 12, top = 0, speed = 1, order = -10 }

function Parallax:OnLateUpdate()
    local camera = Camera.GetPositionX()
    local left = camera - self.width / 2 - (camera * self.speed) % self.width
    for x = left, left + 1.5 * self.width, self.width do
        Image.DrawEx(self.image, x, self.top, 0, 1, 1, 0, 0, 255, 255, 255, 255, self.order)
    end
end
