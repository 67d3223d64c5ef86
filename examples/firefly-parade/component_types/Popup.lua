local view = require("lib.view")
local write = require("lib.write")

---Shows points at the place where they were won. More points make larger digits.
---@class Popup : Component
Popup = { points = 0, frames = 55 }

function Popup:OnLateUpdate()
    local body = self.actor:GetComponent("Body")
    local x, y = view.to_pixels(body.x, body.y)
    local size, alpha = 14 + 6 * #tostring(self.points), math.min(255, self.frames * 15)
    write.number("+" .. self.points, x, y - size + 2, size, "ink", alpha)
    write.number("+" .. self.points, x, y - size, size, "cream", alpha)

    self.frames = self.frames - 1
    if self.frames == 0 then Actor.Destroy(self.actor) end
end
