Probe = { x = 0, y = 0, z = 0, stopped = 0, kept = 0, flash = 1, entrance = 0, chained = 0 }

function Probe:Flash()
    Tween.To(self, 0.2, { flash = 5 }, { yoyo = true })
    Tween.From(self, 0.4, { entrance = 10 })
end

function Probe:OnStart()
    self.both = Tween.To(self, 0.8, { x = 8, y = 8 })
    self.steps = Tween.Sequence({ Tween.To(self, 0.3, { z = 3 }), Tween.To(self, 0.1, { z = 9 }) },
                                { on_end = error })
    self.single = Tween.To(self, 0.8, { stopped = 8 }, { on_end = error })
    Tween.To(self, 0.1, { chained = 2 })
    Tween.To(self, 0.6, { chained = 8 }, { delay = 0.1 })
    self:Flash()
end

function Probe:OnUpdate()
    if Application.GetFrame() ~= 2 then return end
    Tween.To(self, 0.2, { x = -1, z = -1 })
    Tween.Stop(self, "stopped")
    self:Flash()
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    if frame == 2 or frame == 4 or frame == 8 then
        print(frame, self.x, self.y, self.z, self.stopped, self.chained)
    end
    if frame == 2 then
        print(self.steps:IsRunning(), self.both:IsRunning(), self.single:IsRunning())
    end
    if frame == 8 then print(self.flash, self.entrance) end
end
