local colors = require("lib.colors")
local view = require("lib.view")

---Specks of light that drift past the camera.
---@class Pollen : Component
---@field specks { x: number, y: number, speed: number }[]
Pollen = { count = 50 }

function Pollen:OnStart()
    self.specks = {}
    for i = 1, self.count do
        local x, y = math.random(view.WIDTH), math.random(view.HEIGHT // 2, view.HEIGHT)
        self.specks[i] = { x = x, y = y, speed = math.random(30, 130) }
    end
end

function Pollen:OnLateUpdate()
    local r, g, b = table.unpack(colors.lime)
    for i, speck in ipairs(self.specks) do
        local wave = math.sin(Application.GetFrame() / 40 + i)
        local x = (speck.x - Camera.GetPositionX() * speck.speed) % view.WIDTH
        Image.DrawPixel(x, speck.y + 10 * wave, r, g, b, 130 + 120 * wave)
    end
end
