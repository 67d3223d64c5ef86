Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 0 then
        math.randomseed(1)
        self.random, self.widest, self.moved = math.random(1 << 30), 0, 0
        math.randomseed(1)
        return Camera.Shake(2, 1)
    end
    if frame == 10 then Camera.Shake(0.1, 10) end
    local x, y = Camera.ScreenToWorld(320, 180)
    local reach, limit = math.max(math.abs(x), math.abs(y)), math.max(2 - (frame - 1) / 30, 0)
    assert(reach <= limit + 1e-6, "too far")
    assert(Camera.GetPositionX() == 0 and Camera.GetPositionY() == 0)
    self.widest, self.moved = math.max(self.widest, reach), self.moved + (reach > 0 and 1 or 0)
    if frame == 69 then
        print(self.widest > 1, self.moved, math.random(1 << 30) == self.random)
    end
end
