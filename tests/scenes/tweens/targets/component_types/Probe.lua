Probe = { position = Vector2(0, 0) }

function Probe:OnStart()
    local thing = Actor.Find("thing")
    self.size, self.list, self.loose, self.own = { w = 0, h = 1 }, { 10 }, Vector2(0, 0), 0
    self.transform, self.sprite = thing:GetComponent("Transform"), thing:GetComponentByKey("2")
    self.animator, self.updates = thing:GetComponent("Animator"), 0
    Tween.To(self, 0.4, { position = Vector2(2, 4), size = { w = 10 } })
    Tween.To(self.list, 0.4, { 20 }, { on_update = function() self.updates = self.updates + 1 end })
    Tween.To(self.transform, 0.4, { x = 4 })
    Tween.To(self.sprite, 0.4, { tint = "#00ffff", order = 3 })
    Tween.To(self.animator, 0.4, { speed = 0 }, { ease = "out_back" })
    Tween.To(self.loose, 0.4, { x = 1 })
    Tween.To(self, 0.4, { own = 1 }, { ease = function(t) return t * t end })
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    if frame ~= 2 and frame ~= 4 then return end
    print(frame, self.position.x .. " " .. self.position.y, self.size.w .. " " .. self.size.h,
          self.list[1], self.transform.x, self.sprite.color_r .. " " .. self.sprite.color_g,
          self.sprite.sorting_order, self.animator.speed, self.loose.x, self.own)
    if frame == 4 then print(Probe.position.x, Probe.position.y, self.updates) end
end
