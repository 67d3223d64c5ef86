Bullet = { frames_left = 10 }

function Bullet:OnStart()
    self.position = self.actor:GetComponent("Position")
    local score = Actor.Find("Score"):GetComponent("Score")
    score.fired = score.fired + 1
end

function Bullet:OnUpdate()
    self.position.x = self.position.x + 1
    self.frames_left = self.frames_left - 1
    if self.frames_left == 0 then
        Event.Publish("expired", { distance = self.position.x })
        Actor.Destroy(self.actor)
    end
end
