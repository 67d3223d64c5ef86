local draw = require("lib.draw")
local menu = require("lib.menu")
local road = require("lib.road")
local sound = require("lib.sound")

local ITEMS = {
    { label = "Play", choose = function() Scene.Load("play") end },
    { label = "Controls", choose = function() Scene.Load("controls") end },
    { label = "Quit", choose = Application.Quit },
}

---The first screen.
---@class Title : Component
Title = { row = 1 }

function Title:OnStart()
    sound.keep_menu_music()
end

function Title:OnUpdate()
    self.row = menu.move(self.row, #ITEMS)
    if Input.GetActionDown("confirm") then ITEMS[self.row].choose() end
end

function Title:OnLateUpdate()
    draw.image("logo", road.MIDDLE, 222, draw.OVERLAY)
    draw.image("small_panel", road.MIDDLE, 400, draw.OVERLAY)
    for row, item in ipairs(ITEMS) do
        local y = 312 + 44 * row
        draw.text(item.label, 366, y - 14, 24, row == self.row and draw.WHITE or draw.LILAC)
        if row == self.row then
            draw.image("cursor", road.MIDDLE, y, draw.OVERLAY)
            draw.text(menu.confirm_name(), 558, y - 8, 14, draw.CYAN)
        end
    end
end
