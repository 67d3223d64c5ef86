Probe = { x = 0.0 }

function Probe:OnStart()
    Time.SetExempt(self.actor)
    self.other = Actor.Find("other"):GetComponent("Transform")
    Tween.To(self.other, 0.8, { x = 8 })
    Tween.To(self, 0.8, { x = 8 })
end

function Probe:OnLateUpdate()
    local frame = Application.GetFrame()
    print(frame, self.other.x, self.x)
    if frame == 1 then Time.Pause() else Time.Resume() end
    if frame >= 2 then Time.SetScale(frame == 2 and 0.5 or 2) end
end
