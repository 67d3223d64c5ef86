local LEVELS = require("lib.levels")
local Menu = require("lib.menu")

local LEFT = { font = "ember", size = 10, color = "#fff1d0", outline = 1 }
local RIGHT = { font = "ember", size = 10, color = "#fff1d0", outline = 1, align = "right" }

---Shows the tally, and the level's name at its start.
---@class Hud : Component
Hud = {}

function Hud:OnStart()
    self.level = self.actor:GetComponent("Level")
    local banner = self.actor:GetComponent("TextRenderer")
    banner.text = LEVELS[self.level.number].name
    Tween.Sequence({
        Tween.To(banner, 0.6, { color_a = 255 }, { delay = 0.4 }),
        Tween.To(banner, 0.8, { color_a = 0 }, { delay = 1.8 }),
        function() self.actor:RemoveComponent(banner) end,
    })
end

function Hud:OnLateUpdate()
    local level = self.level
    for i = 1, level.all_gems do
        Image.DrawUI(i <= level.gems and "icon_gem" or "icon_gem_empty", 14 * i - 6, 7)
    end
    Image.DrawUI("icon_spark", 58, 7)
    Text.DrawEx(level.sparks, 73, 7, LEFT)
    Image.DrawUI("icon_clock", 460, 7)
    Text.DrawEx(Menu.Clock(level.seconds), 456, 7, RIGHT)
end
