local Sound = require("lib.sound")

---Fades the map's layer of false walls while the hero is behind one.
---@class Secrets : Component
Secrets = { is_open = false, opacity = 1, update_every = 4 }

function Secrets:OnStart()
    self.map = self.actor:GetComponent("Tilemap")
    self.hero = Actor.Find("hero"):GetComponent("Hero")
end

function Secrets:OnLateUpdate()
    local place = self.hero.place
    local is_open = self.map:GetTile("secrets", self.map:WorldToCell(place.x, place.y)) ~= 0
    if is_open == self.is_open or not self.hero.enabled then return end
    self.is_open = is_open
    if is_open then Sound.Play("chime", 1.5) end
    Tween.To(self, 0.3, { opacity = is_open and 0.15 or 1 }, {
        on_update = function() self.map:SetLayerOpacity("secrets", self.opacity) end,
    })
end
