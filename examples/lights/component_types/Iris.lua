---A transition: the last picture of one scene spins away over the start of the next.
---@class Iris : Component
Iris = { left = 1 }

function Iris:OnStart()
    if Canvas.Exists("last picture") then
        Tween.To(self, 0.7, { left = 0 }, { ease = "in_cubic" })
    else
        self.left = 0
    end
end

function Iris:Restart()
    self.leaving = true
    Canvas.Create("last picture")
    Canvas.DrawScene("last picture")
    Scene.Load("vault")
end

function Iris:OnUpdate()
    if self.left <= 0 or self.leaving then return end
    Draw.Image("last picture", 400, 224, {
        space = "ui", pivot = 0.5, scale = self.left, rotation = 40 * (1 - self.left), order = -1,
        color = { 255, 255 * self.left, 255 * self.left },
    })
end
