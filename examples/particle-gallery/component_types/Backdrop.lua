---Draws the landscape, and the line of help over it.
---@class Backdrop : Component
Backdrop = {}

function Backdrop:OnUpdate()
    Image.Draw("backdrop", 0, 0)
    Text.Draw("Click for a firework. Keys 1 to 6 switch the effects off and on.", 16, 12,
        "default", 14, 170, 182, 226, 255)
end
