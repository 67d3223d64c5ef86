local Bindings = require("lib.bindings")

---Shows its text while the hero is near. In the text, `{jump}` stands for that action's button.
---@class Sign : Component
Sign = { text = "" }

---@param action string
---@return string
local function button_of(action)
    return Bindings.Name(action, Input.GetLastDevice() == "gamepad")
end

---@param hero Hero
function Sign:OnTouch(hero)
    local place = self.actor:GetComponent("Transform")
    local nearness = 4.3 - math.abs(hero.place.x - place.x)
    Text.DrawEx(self.text:gsub("{(%a+)}", button_of), place.x, place.y - 3.2, {
        space = "scene", order = 60, font = "ember", size = 10, width = 150, align = "center",
        pivot = { 0.5, 1 }, outline = 1, color = { 255, 241, 208, 200 * nearness },
    })
end
