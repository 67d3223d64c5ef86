Probe = {}

function Probe:Await(label, tween)
    self.actor:StartCoroutine(function()
        print(label, tween:Wait(), Application.GetFrame())
        if label == "completed" then print("already", tween:Wait(), Application.GetFrame()) end
    end)
end

function Probe:OnStart()
    self.doomed, self.values = Actor.Find("doomed"), { owned = 0, detached = 0 }
    self.stopped = Tween.To({ x = 0 }, 1, { x = 1 })
    self:Await("completed", Tween.To({ x = 0 }, 0.2, { x = 1 }))
    self:Await("stopped", self.stopped)
    self:Await("destroyed", Tween.To(self.doomed:GetComponent("Transform"), 1, { x = 1 }))
    self.survivor = Actor.Find("survivor"):GetComponent("Transform")
    self.doomed:StartCoroutine(function()
        self.owned = Tween.To(self.values, 0.5, { owned = 5 }, { on_end = error })
        Tween.To(self.values, 0.5, { detached = 5 }):Detach()
        Tween.To(self.survivor, 0.5, { x = 5 })
    end)
    local endless = { x = 0 }
    Tween.To(endless, 9, { x = 4 }, {
        loops = math.huge, on_end = function() print("finished", endless.x) end,
    }):Finish()
end

function Probe:OnUpdate()
    if Application.GetFrame() ~= 1 then return end
    self.stopped:Stop()
    Actor.Destroy(self.doomed)
end

function Probe:OnLateUpdate()
    collectgarbage()
    if Application.GetFrame() < 5 then return end
    print(self.values.owned, self.values.detached, self.survivor.x, self.owned:IsRunning())
end
