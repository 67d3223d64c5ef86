-- The hero's box, from their Transform: half its width, half its height, and its middle.
local HERO_X, HERO_Y, HERO_MIDDLE = 0.3, 0.55, 0.125

---A box on its actor. In each frame that the hero is in it, the component under the key "script"
---gets `OnTouch(hero)`.
---@class Zone : Component
Zone = { width = 1, height = 1, offset_y = 0 }

function Zone:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.script = self.actor:GetComponentByKey("script")
end

---@param hero Hero
---@param x number
---@param y number
function Zone:Try(hero, x, y)
    local place = self.place
    if self.enabled and math.abs(x - place.x) < self.width / 2 + HERO_X
        and math.abs(y + HERO_MIDDLE - place.y - self.offset_y) < self.height / 2 + HERO_Y then
        self.script:OnTouch(hero)
    end
end
