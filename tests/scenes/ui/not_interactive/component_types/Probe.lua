Probe = {}

function Probe:OnUpdate()
    local frame = Application.GetFrame()
    if frame == 2 or frame == 8 then
        UI.SetInteractive(frame == 8)
        print(UI.IsInteractive())
    end
    UI.Column({ autofocus = true }, function()
        for _, name in ipairs({ "first", "second" }) do
            if UI.Button(name) then print(name, frame) end
        end
    end)
end
