Probe = {}

function Probe:OnStart()
    self.animator = Actor.Find("hero"):GetComponent("Animator")
    self.animator:AddClip("hit", { frames = { 3, 0 }, durations = { 0.2, 0.1 }, loop = false })
    self.animator.clips = self.animator.clips
    assert(self.animator:HasClip("hit") and not self.animator:HasClip("run"))
    Time.SetExempt(self.actor)
end

function Probe:OnUpdate()
    local frame, animator = Application.GetFrame(), self.animator
    if frame < 2 then animator.clip = "walk" end
    if frame == 2 then animator:Play("walk") end
    if frame == 3 then
        animator:Play("hit", function(clip)
            print(clip .. " ended in frame " .. Application.GetFrame())
            animator:Play("walk")
        end)
    end
    if frame == 7 then Time.Pause() end
    if frame == 8 then Time.Resume() end
    if frame == 9 then animator:Stop() end
    if frame == 10 then assert(animator:GetFrame() == 1 and not animator.playing) end
end
