local Effects = require("lib.effects")
local Menu = require("lib.menu")
local Options = require("lib.options")
local Sound = require("lib.sound")

---The pause menu.
---@class Pause : Component
Pause = { shows_options = false, has_pad = false }

function Pause:OnStart()
    Time.SetExempt(self.actor)
end

local function resume()
    Time.Resume()
    Audio.Resume(Sound.MUSIC)
end

function Pause:ShowButtons()
    if UI.Button("Resume") then resume() end
    if UI.Button("Options") then self.shows_options = true end
    if UI.Button("Restart level") then Effects.GoTo(Scene.GetCurrent()) end
    if UI.Button("Quit to title") then Effects.GoTo("title") end
    UI.Label("Only finished levels are saved.", { align = "center", text_color = "muted" })
end

function Pause:OnUpdate()
    local lost_pad = self.has_pad and not Input.IsControllerConnected()
    self.has_pad = Input.IsControllerConnected()
    if not Time.IsPaused() then
        local is_away = lost_pad or not Application.HasFocus()
        if not (Input.GetActionDown("pause") or is_away) then return end
        Time.Pause()
        Audio.Pause(Sound.MUSIC) -- The machinery keeps time by it.
        Sound.Play("menu_move")
    elseif self.shows_options then
        self.shows_options = not Options.Show()
    elseif Menu.Page("Paused", 190, function() self:ShowButtons() end)
        or Input.GetActionDown("pause") then
        resume()
    end
end
