Board = { record = 0 }

function Board:OnStart()
    self.best = {}
    Event.Subscribe("score", self, self.OnScore)
end

function Board:OnScore(score)
    local best = self.best[score.name]
    if not best or score.points > best.points then self.best[score.name] = score end
    if score.points <= self.record then return end
    self.record = score.points
    Event.Publish("record", score)
end

function Board:OnLateUpdate()
    local ranking = table.supersort(self.best, function(a, b) return a.points > b.points end)
    for place, score in ipairs(ranking) do
        Text.Draw(place .. ". " .. score.name .. " " .. score.points, 10, place * 20)
    end
end
