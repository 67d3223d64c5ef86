---The count of stars, and the banner that drops in at the start and the end.
---@class Score
---@field actor table
Score = { count = 0, total = 20, count_y = 18, banner = "", banner_y = -60 }

---For a coroutine. Returns once the banner has gone again.
---@param words string
function Score:Announce(words)
    self.banner = words
    Tween.Sequence({
        Tween.To(self, 0.9, { banner_y = 110 }, { ease = "out_bounce" }),
        2,
        Tween.To(self, 0.5, { banner_y = -60 }, { ease = "in_back" }),
    }):Wait()
end

function Score:OnStart()
    self.actor:StartCoroutine(self.Announce, self, "Gather the fallen stars")
    Event.Subscribe("star", self, self.Count)
end

function Score:Count()
    self.count = self.count + 1
    Tween.From(self, 0.6, { count_y = 4 }, { ease = "out_elastic" })
    if self.count < self.total then return end
    self.actor:StartCoroutine(function()
        self:Announce("The sky is whole again")
        Scene.Load("forest")
    end)
end

function Score:OnLateUpdate()
    local count = self.count .. " / " .. self.total
    Text.Draw(count, 24, self.count_y, "default", 26, 255, 220, 130, 255)
    local x = (960 - Text.Measure(self.banner, "default", 36)) / 2
    Text.Draw(self.banner, x, self.banner_y, "default", 36, 240, 236, 255, 255)
end
