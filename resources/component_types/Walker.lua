---Paces to and fro, and turns at walls and ledges.
---@class Walker : Component
Walker = { speed = 2, way = -1, range = 4 }

function Walker:OnStart()
    self.place = self.actor:GetComponent("Transform")
    self.sprite = self.actor:GetComponent("SpriteRenderer")
    self.map = Actor.Find("level"):GetComponent("Tilemap")
    self.home = self.place.x
end

function Walker:OnUpdate()
    local place, map = self.place, self.map
    local column, row = map:WorldToCell(place.x + self.way * 0.6, place.y - 0.5)
    if (place.x - self.home) * self.way > self.range
        or map:IsSolid(column, row) or map:GetTile("ground", column, row + 1) == 0 then
        self.way = -self.way
    end
    place.x = place.x + self.way * self.speed * Time.Delta()
    self.sprite.flip_x = self.way < 0
end
