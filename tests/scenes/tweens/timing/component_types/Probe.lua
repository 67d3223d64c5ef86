Probe = { plain = 0, late = 0, looped = 0, yoyo = 0, from = 1, by = 5 }

function Probe:OnStart()
    Tween.To(self, 0.4, { plain = 10 }, { on_end = function() print("plain ended") end })
    Tween.To(self, 0.2, { late = 1 }, { delay = 0.2, ease = "in_quad" })
    Tween.To(self, 0.2, { looped = 4 }, { loops = 2 })
    Tween.To(self, 0.2, { yoyo = 10 },
             { yoyo = true, loops = 2, on_end = function() print("yoyo ended") end })
    Tween.From(self, 0.2, { from = 9 }, { delay = 0.2 })
    Tween.By(self, 0.2, { by = 2 })
end

function Probe:OnLateUpdate()
    print(Application.GetFrame(), self.plain, self.late, self.looped, self.yoyo, self.from, self.by)
end
