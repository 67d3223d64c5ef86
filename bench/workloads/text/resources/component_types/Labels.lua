Labels = { count = 500, frame = 0 }

function Labels:OnUpdate()
    self.frame = self.frame + 1
    for i = 0, self.count - 1 do
        local x, y = i % 10 * 64, math.floor(i / 10) * 7
        Text.Draw("HP " .. (self.frame * self.count + i), x, y, "main", 12, 255, 255, 255, 255)
    end
end
