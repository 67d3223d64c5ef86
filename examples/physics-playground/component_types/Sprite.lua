local view = require("lib.view")

---Draws an image where the actor's Rigidbody is.
---@class Sprite : Component
---@field body Rigidbody
Sprite = { image = "", order = 2, facing = 1 }

function Sprite:OnStart()
    self.body = self.actor:GetComponent("Rigidbody")
end

function Sprite:OnLateUpdate()
    local at, scale = self.body:GetPosition(), view.ART_SCALE
    Image.DrawEx(self.image, at.x, at.y, self.body:GetRotation(), scale * self.facing, scale,
        0.5, 0.5, 255, 255, 255, 255, self.order)
end
