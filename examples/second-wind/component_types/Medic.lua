local numbers = require("lib.numbers")
local spawn = require("lib.spawn")
local view = require("lib.view")

---Sends in a spare heart each time that the hero has been short of one for `patience` frames.
---@class Medic : Component
Medic = { patience = 8 * 60, waited = 0 }

function Medic:OnUpdate()
    local hero = Actor.Find("hero")
    local health = hero and hero:GetComponent("Health")
    local hurt = health and health.hearts < health.capacity
    self.waited = hurt and self.waited + 1 or 0
    if self.waited < self.patience then return end

    self.waited = 0
    local offstage = Camera.GetPositionX() + view.HALF_WIDTH + 1
    spawn.at("SpareHeart", offstage, numbers.between(-1.5, 1.5))
end
