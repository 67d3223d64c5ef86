Hud = {}

function Hud:OnUpdate()
    if UI.Button("HUD", { anchor = "bottom_left", focusable = false }) then print("HUD") end
    if Application.GetFrame() == 0 then Time.Pause() end
end
