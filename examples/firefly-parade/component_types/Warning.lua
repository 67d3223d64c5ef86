local sounds = require("lib.sounds")
local spawn = require("lib.spawn")
local view = require("lib.view")

---Blinks at the right edge of the window, then lets a fast bat in there.
---@class Warning : Component
---@field body Body
Warning = { frames = 60 }

function Warning:OnStart()
    self.body = self.actor:GetComponent("Body")
    sounds.play("warning")
end

function Warning:OnUpdate()
    self.frames = self.frames - 1
    self.body.x = Camera.GetPositionX() + view.HALF_WIDTH - 0.4
    if self.frames % 15 > 3 then Image.Draw("warning", self.body.x, self.body.y) end
    if self.frames == 0 then
        spawn.at("SwiftBat", self.body.x + 1, self.body.y)
        Actor.Destroy(self.actor)
    end
end
