Patrol = { speed = 1 }

function Patrol:OnStart()
    local at = self.actor:GetComponent("Transform")
    print(("%s at %g %g turned %g, speed %s, %s, frame %d"):format(self.actor:GetName(), at.x, at.y,
        at.rotation, self.speed, self.mood, Application.GetFrame()))
    if self.route then
        print(self.friend:GetName(), self.route.points[2].x, self.route.points[2].y)
    end
end
