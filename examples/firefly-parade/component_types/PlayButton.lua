local sounds = require("lib.sounds")

---Starts a new game on Space, Enter or a click.
---@class PlayButton : Component
PlayButton = {}

function PlayButton:OnUpdate()
    if Input.GetKeyDown("space") or Input.GetKeyDown("enter") or Input.GetMouseButtonDown(1) then
        sounds.play("start")
        Scene.Load("play")
    end
end
