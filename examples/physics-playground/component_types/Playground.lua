local HELP = "Arrows: run, jump, drop     Drag: grab     Right click: toy     Space: blast     "
    .. "G: gravity     Tab: outlines     R: reset"
local EARTH, MOON = 9.8, 1.6

---The keys that affect everything, and the heads-up display.
---@class Playground : Component
Playground = { stars = 0, all_stars = 0, on_moon = false }

function Playground:OnStart()
    self.all_stars = #Actor.FindAll("star")
    Physics.SetGravity(0, EARTH)
    Event.Subscribe("star", self, self.OnStar)
end

function Playground:OnStar()
    self.stars = self.stars + 1
end

function Playground:OnUpdate()
    if Input.GetKeyDown("g") then
        self.on_moon = not self.on_moon
        Physics.SetGravity(0, self.on_moon and MOON or EARTH)
    end
    if Input.GetKeyDown("tab") then Physics.SetDebugDraw(not Physics.GetDebugDraw()) end
    if Input.GetKeyDown("r") then Scene.Load(Scene.GetCurrent()) end

    Image.DrawUI("star", 14, 10)
    Text.Draw(self.stars .. " / " .. self.all_stars, 54, 16, "default", 20, 52, 42, 66, 255)
    if self.on_moon then Text.Draw("Moon gravity", 810, 16, "default", 20, 52, 42, 66, 255) end
    Image.DrawUI("panel", 18, 508)
    Text.Draw(HELP, 62, 512, "default", 14, 255, 246, 226, 255)
end
