---Escape goes back to the title, and from there ends the game.
---@class Escape : Component
Escape = {}

function Escape:OnUpdate()
    if not Input.GetKeyDown("escape") then return end
    if Scene.GetCurrent() == "title" then
        Application.Quit()
    else
        Scene.Load("title")
    end
end
