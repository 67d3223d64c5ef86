Probe = {}

function Probe:OnUpdate()
    local frame, pressed, pad = Application.GetFrame(), Input.GetJustPressed()
    if frame == 1 then Input.SetBindings("jump", { pressed, "Pad:Circle", pressed }) end
    if frame == 6 then
        print(table.concat(Input.GetBindings("jump"), " "))
        Input.ResetBindings("jump")
        print(table.concat(Input.GetBindings("jump"), " "))
    end
    print(pressed, pad, Input.GetActionDown("jump"))
end
