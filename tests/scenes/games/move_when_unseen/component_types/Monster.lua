Monster = { seen = false }

function Monster:OnUpdate()
    if not self.seen then
        local player = Actor.Find("player"):GetComponent("Player")
        self.x = self.x + (player.x < self.x and -1 or 1)
    end
    Image.Draw("monster", self.x, 0)
end

function Monster:OnEnteredCameraArea()
    self.seen = true
end

function Monster:OnExitedCameraArea()
    self.seen = false
end
