---An image at a place in the window.
---@class Picture : Component
---@field float number How far it drifts up and down, in pixels.
Picture = { image = "", x = 0, y = 0, float = 0 }

function Picture:OnLateUpdate()
    Image.DrawUI(self.image, self.x, self.y + self.float * math.sin(Application.GetFrame() / 30))
end
