---Darkens the screen, changes the scene behind it, and lifts again.
---@class Curtain : Component
Curtain = { scene = "", opacity = 0 }

function Curtain:OnStart()
    Scene.DontDestroy(self.actor)
    Time.SetExempt(self.actor)
    Tween.Sequence({
        Tween.To(self, 0.35, { opacity = 255 }),
        function() Scene.Load(self.scene) end,
        Tween.To(self, 0.35, { opacity = 0 }, { delay = 0.1 }),
        function()
            UI.SetInteractive(true)
            Actor.Destroy(self.actor)
        end,
    })
end

function Curtain:OnLateUpdate()
    Draw.Rect(0, 0, 480, 270, { space = "front", color = { 11, 7, 22, self.opacity } })
end
