local colors = require("lib.colors")

---Tints the edges of the window for a moment.
---@class Flash : Component
Flash = { color = "white", alpha = 255 }

function Flash:OnLateUpdate()
    local r, g, b = table.unpack(colors[self.color])
    Image.DrawUIEx("vignette", 0, 0, r, g, b, self.alpha, -1)
    self.alpha = self.alpha - 8
    if self.alpha <= 0 then Actor.Destroy(self.actor) end
end
