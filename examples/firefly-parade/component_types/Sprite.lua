local colors = require("lib.colors")

---Draws an image at the actor's Body. With `frames`, it cycles through image1, image2 and so on.
---@class Sprite : Component
---@field body Body
Sprite = {
    image = "",
    frames = 0,
    color = "white",
    alpha = 255,
    scale = 1,
    rotation = 0,
    order = 0,
}

function Sprite:OnStart()
    self.body = self.actor:GetComponent("Body")
end

function Sprite:OnLateUpdate()
    local image = self.image
    if self.frames > 0 then
        -- The id keeps a flock from flapping in step.
        image = image .. (Application.GetFrame() // 4 + self.actor:GetID()) % self.frames + 1
    end
    local r, g, b = table.unpack(colors[self.color])
    Image.DrawEx(image, self.body.x, self.body.y, self.rotation, self.scale, self.scale, 0.5, 0.5,
        r, g, b, self.alpha, self.order)
end
