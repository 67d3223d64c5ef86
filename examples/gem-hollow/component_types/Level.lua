---Keeps the camera inside the map, and shows how many gems are left.
---@class Level
---@field actor table
Level = {}

function Level:OnStart()
    local map = self.actor:GetComponent("Tilemap")
    Camera.SetBounds(map:GetBounds())
    Camera.Follow(Actor.Find("mole"), 0.15)
    self.hint = map:GetProperties().hint
    self.total = #map:GetObjects({ class = "Gem" })
end

function Level:OnLateUpdate()
    local found = self.total - #Actor.FindAll("gem")
    local words = found == self.total and "Every gem is found!" or self.hint
    Draw.Rect(12, 12, Text.Measure(words, "default", 17) + 116, 38,
              { space = "ui", color = "#241b2fc8", radius = 12 })
    Text.Draw(found .. " / " .. self.total, 26, 18, "default", 22, 255, 224, 138, 255)
    Text.Draw(words, 112, 21, "default", 17, 246, 238, 228, 255)
end
