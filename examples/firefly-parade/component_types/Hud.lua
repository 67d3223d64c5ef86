local view = require("lib.view")
local write = require("lib.write")

---Shows the hearts, the flares, the score and what the parade is worth.
---@class Hud : Component
---@field shown integer The score on display, which counts up to the real one.
Hud = { shown = 0 }

---@param image string
---@param x number
---@param full integer
---@param total integer
local function draw_row(image, x, full, total)
    for i = 1, total do
        Image.DrawUIEx(image, x + (i - 1) * 38, 14, 255, 255, 255, i <= full and 255 or 45, 0)
    end
end

function Hud:OnLateUpdate()
    local hero = Actor.Find("hero")
    if not hero then return end

    local health, flare = hero:GetComponent("Health"), hero:GetComponent("Flare")
    draw_row("heart", 16, health.hearts, health.capacity)
    draw_row("flare", view.WIDTH - 136, flare.charges, flare.capacity)

    local points = self.actor:GetComponent("Score").points
    self.shown = self.shown + math.ceil((points - self.shown) * 0.08)
    write.number(self.shown, view.WIDTH / 2, 12, 36, self.shown < points and "gold" or "cream")

    local worth = hero:GetComponent("Parade"):Worth()
    if worth > 0 then write.number("+" .. worth, view.WIDTH / 2, 54, 18, "lime") end
end
